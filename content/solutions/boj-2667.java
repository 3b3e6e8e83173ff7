import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  // Counts the houses of one estate, and marks them by erasing.
  // 한 단지의 집을 세면서, 지도에서 지워 방문 표시를 한다.
  static int fill(char[][] grid, int startRow, int startCol) {
    int n = grid.length;
    Queue<int[]> queue = new ArrayDeque<>();
    grid[startRow][startCol] = '0';
    queue.add(new int[] {startRow, startCol});
    int size = 0;
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      size++;
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (grid[nr][nc] != '1') continue;
        grid[nr][nc] = '0';
        queue.add(new int[] {nr, nc});
      }
    }
    return size;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    char[][] grid = new char[n][];
    for (int row = 0; row < n; row++)
      grid[row] = in.next().toCharArray();

    // A house that is still there starts a new estate.
    // 아직 남아 있는 집은 새 단지의 집이다.
    List<Integer> sizes = new ArrayList<>();
    for (int row = 0; row < n; row++)
      for (int col = 0; col < n; col++)
        if (grid[row][col] == '1') sizes.add(fill(grid, row, col));

    Collections.sort(sizes);
    System.out.println(sizes.size());
    for (int size : sizes) System.out.println(size);
  }
}
