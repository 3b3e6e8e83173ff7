import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = in.nextInt(), goal = in.nextInt();
    int[] dist = new int[100001];
    Arrays.fill(dist, 1000000000);
    dist[start] = 0;
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty();) {
      int x = queue.poll();
      for (int[] move : new int[][] {{x - 1, 1}, {x + 1, 1}, {x * 2, 0}}) {
        int y = move[0], cost = move[1];
        if (y < 0 || y > 100000) continue;
        // lesson: costs
      }
    }
    System.out.println(dist[goal]);
  }
}
