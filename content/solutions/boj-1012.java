import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  // Takes one group of cabbages off the field.
  // 배추 한 덩어리를 밭에서 지운다.
  static void clear(boolean[][] field, int startRow, int startCol) {
    int n = field.length;
    int m = field[0].length;
    Queue<int[]> queue = new ArrayDeque<>();
    field[startRow][startCol] = false;
    queue.add(new int[] {startRow, startCol});
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (!field[nr][nc]) continue;
        field[nr][nc] = false;
        queue.add(new int[] {nr, nc});
      }
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      // The width comes first, and so does each column.
      // 가로 길이와 열 번호가 먼저 주어진다.
      int m = in.nextInt();
      int n = in.nextInt();
      boolean[][] field = new boolean[n][m];
      for (int k = in.nextInt(); k > 0; k--) {
        int col = in.nextInt();
        int row = in.nextInt();
        field[row][col] = true;
      }
      int worms = 0;
      for (int row = 0; row < n; row++)
        for (int col = 0; col < m; col++)
          if (field[row][col]) {
            clear(field, row, col);
            worms++;
          }
      System.out.println(worms);
    }
  }
}
