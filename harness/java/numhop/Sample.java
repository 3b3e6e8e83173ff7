package numhop;

import java.io.*;
import java.util.*;

/** Code of the kind that solutions have. numhop compiles and runs it once, to learn which classes that loads. */
public final class Sample {
  public static void main(String[] args) throws IOException {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
    int first = Integer.parseInt(new StringTokenizer(lines.readLine()).nextToken());
    int second = new Scanner(lines.readLine()).nextInt();
    Queue<int[]> queue = new LinkedList<>();
    Queue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
    queue.add(new int[] {first, second});
    heap.addAll(queue);
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    while (!heap.isEmpty()) for (int next : heap.poll()) out.write("at " + next);
    out.flush();
  }
}
