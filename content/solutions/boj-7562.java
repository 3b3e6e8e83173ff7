import java.util.*;

public class Main {
  // The eight jumps of a knight.
  // 나이트가 뛰는 여덟 방향.
  static final int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
  static final int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};

  static int fewestMoves(int n, int[] start, int[] goal) {
    // Each case gets a new table. -1 means not seen yet.
    // 케이스마다 표를 새로 만든다. 방문 전에는 -1.
    int[][] dist = new int[n][n];
    for (int[] line : dist) Arrays.fill(line, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[start[0]][start[1]] = 0;
    queue.add(start);
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      for (int d = 0; d < 8; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= n) continue;
        if (dist[nr][nc] != -1) continue;
        dist[nr][nc] = dist[row][col] + 1;
        queue.add(new int[] {nr, nc});
      }
    }
    return dist[goal[0]][goal[1]];
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int n = in.nextInt();
      int[] start = {in.nextInt(), in.nextInt()};
      int[] goal = {in.nextInt(), in.nextInt()};
      System.out.println(fewestMoves(n, start, goal));
    }
  }
}
