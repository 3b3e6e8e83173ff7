import java.util.*;

public class Main {
  static final int SIZE = 2000;
  static int[][] dist = new int[SIZE][SIZE];
  static Deque<int[]> queue = new ArrayDeque<>();
  // lesson: tuples

  public static void main(String[] args) {
    int goal = new Scanner(System.in).nextInt();
    for (int[] row : dist) Arrays.fill(row, -1);
    for (reach(1, 0, 0); queue.peek()[0] != goal; queue.poll()) {
      int s = queue.peek()[0], c = queue.peek()[1];
      reach(s, s, dist[s][c] + 1);
      reach(s + c, c, dist[s][c] + 1);
      reach(s - 1, c, dist[s][c] + 1);
    }
    System.out.println(dist[goal][queue.peek()[1]]);
  }
}
