import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    // The width comes first.
    // 가로 칸 수가 먼저 주어진다.
    int m = in.nextInt();
    int n = in.nextInt();
    char[][] maze = new char[n][];
    for (int row = 0; row < n; row++)
      maze[row] = in.next().toCharArray();

    // dist: the fewest broken walls that are known so far.
    // dist: 지금까지 알아낸, 부숴야 하는 벽의 최소 개수.
    int[][] dist = new int[n][m];
    for (int[] line : dist) Arrays.fill(line, Integer.MAX_VALUE);
    Deque<int[]> queue = new ArrayDeque<>();
    dist[0][0] = 0;
    queue.add(new int[] {0, 0});
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        int cost = maze[nr][nc] - '0';
        if (dist[row][col] + cost >= dist[nr][nc]) continue;
        dist[nr][nc] = dist[row][col] + cost;
        // Free moves go in front, to keep the costs in order.
        // 공짜 이동을 앞에 넣어야 덱이 비용순으로 유지된다.
        if (cost == 0) queue.addFirst(new int[] {nr, nc});
        else queue.addLast(new int[] {nr, nc});
      }
    }
    System.out.println(dist[n - 1][m - 1]);
  }
}
