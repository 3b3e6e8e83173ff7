import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = in.nextInt(), goal = in.nextInt();
    boolean[] seen = new boolean[100001];
    int[] dist = new int[100001], ways = new int[100001];
    seen[start] = true;
    ways[start] = 1;
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty();) {
      int x = queue.poll();
      for (int y : new int[] {x - 1, x + 1, x * 2}) {
        if (y < 0 || y > 100000) continue;
        // lesson: ways
      }
    }
    System.out.println(dist[goal] + "\n" + ways[goal]);
  }
}
