import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  static int fewestCells(char[][] grid, int n, int m) {
    // A state is a cell and the walls broken so far: 0 or 1.
    // 상태는 칸과 지금까지 부순 벽의 수(0 또는 1)다.
    boolean[][][] seen = new boolean[2][n][m];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[0][0][0] = true;
    queue.add(new int[] {0, 0, 0, 1});
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int row = state[0];
      int col = state[1];
      int broken = state[2];
      int cells = state[3];
      if (row == n - 1 && col == m - 1) return cells;
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        // Entering a wall breaks it.
        // 벽이 있는 칸에 들어가면 벽을 하나 부순 것이다.
        int after = grid[nr][nc] == '1' ? broken + 1 : broken;
        if (after > 1 || seen[after][nr][nc]) continue;
        seen[after][nr][nc] = true;
        queue.add(new int[] {nr, nc, after, cells + 1});
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int m = in.nextInt();
    char[][] grid = new char[n][];
    for (int row = 0; row < n; row++)
      grid[row] = in.next().toCharArray();
    System.out.println(fewestCells(grid, n, m));
  }
}
