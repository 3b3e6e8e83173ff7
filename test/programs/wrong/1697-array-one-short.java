// The array has no place for position 100000.
import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = in.nextInt();
    int goal = in.nextInt();
    int[] far = new int[100000]; // at fault
    Queue<Integer> queue = new ArrayDeque<>(List.of(start));
    far[start] = 1;
    while (far[goal] == 0) {
      int here = queue.poll();
      for (int there : new int[] {here - 1, here + 1, here * 2}) {
        if (there < 0 || there >= far.length || far[there] > 0) continue;
        far[there] = far[here] + 1;
        queue.add(there);
      }
    }
    System.out.println(far[goal] - 1);
  }
}
