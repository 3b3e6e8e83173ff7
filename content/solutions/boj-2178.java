import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int m = in.nextInt();
    char[][] maze = new char[n][];
    for (int row = 0; row < n; row++)
      maze[row] = in.next().toCharArray();

    // dist: the cells on the way so far, or -1 if not seen yet.
    // dist: 그 칸까지 지나온 칸의 수. 방문 전에는 -1.
    int[][] dist = new int[n][m];
    for (int[] line : dist) Arrays.fill(line, -1);
    Queue<int[]> queue = new ArrayDeque<>();
    dist[0][0] = 1;
    queue.add(new int[] {0, 0});
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (maze[nr][nc] == '0' || dist[nr][nc] != -1) continue;
        // Mark the cell now, so that it is queued only once.
        // 넣을 때 표시해야 같은 칸이 큐에 한 번만 들어간다.
        dist[nr][nc] = dist[row][col] + 1;
        queue.add(new int[] {nr, nc});
      }
    }
    System.out.println(dist[n - 1][m - 1]);
  }
}
