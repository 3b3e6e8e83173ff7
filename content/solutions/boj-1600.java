import java.util.*;

public class Main {
  // Four steps, and then the eight jumps of a knight.
  // 앞의 넷은 걷기, 뒤의 여덟은 나이트처럼 뛰기.
  static final int[] DR = {-1, 1, 0, 0, -2, -2, -1, -1, 1, 1, 2, 2};
  static final int[] DC = {0, 0, -1, 1, -1, 1, -2, 2, -2, 2, -1, 1};

  static int fewestMoves(int[][] grid, int h, int w, int k) {
    // A state is a cell and the number of jumps used.
    // 상태는 칸과 지금까지 뛴 횟수다.
    boolean[][][] seen = new boolean[k + 1][h][w];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[0][0][0] = true;
    queue.add(new int[] {0, 0, 0, 0});
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int row = state[0];
      int col = state[1];
      int jumps = state[2];
      int moves = state[3];
      if (row == h - 1 && col == w - 1) return moves;
      for (int d = 0; d < 12; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue;
        int after = d < 4 ? jumps : jumps + 1;
        if (after > k || grid[nr][nc] == 1) continue;
        if (seen[after][nr][nc]) continue;
        seen[after][nr][nc] = true;
        queue.add(new int[] {nr, nc, after, moves + 1});
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int k = in.nextInt();
    // The width comes first.
    // 가로 칸 수가 먼저 주어진다.
    int w = in.nextInt();
    int h = in.nextInt();
    int[][] grid = new int[h][w];
    for (int[] line : grid)
      for (int col = 0; col < w; col++) line[col] = in.nextInt();
    System.out.println(fewestMoves(grid, h, w, k));
  }
}
