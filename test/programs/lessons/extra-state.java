import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt(), cols = in.nextInt();
    char[][] board = new char[rows][];
    int[][][] dist = new int[2][rows][cols];
    for (int r = 0; r < rows; r++) {
      board[r] = in.next().toCharArray();
      for (int[][] layer : dist) Arrays.fill(layer[r], -1);
    }
    dist[0][0][0] = 1;
    Deque<int[]> queue = new ArrayDeque<>();
    int[] steps = {0, 1, 0, -1, 0};
    for (int[] state = {0, 0, 0}; state != null; state = queue.poll()) {
      int r = state[0], c = state[1], broken = state[2];
      if (r == rows - 1 && c == cols - 1) {
        System.out.println(dist[broken][r][c]);
        return;
      }
      for (int i = 0; i < 4; i++) {
        int nr = r + steps[i], nc = c + steps[i + 1];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        // lesson: extra-state
      }
    }
    System.out.println(-1);
  }
}
