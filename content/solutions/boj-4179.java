import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int m = in.nextInt();
    char[][] maze = new char[n][];
    // The fires are queued before you. So in every minute the
    // fire spreads first, and one search serves both.
    // 불을 나보다 먼저 큐에 넣으면,
    // 탐색 한 번으로도 매분 불이 먼저 번진다.
    Deque<int[]> queue = new ArrayDeque<>();
    for (int row = 0; row < n; row++) {
      maze[row] = in.next().toCharArray();
      for (int col = 0; col < m; col++) {
        char who = maze[row][col];
        if (who == 'F') queue.addFirst(new int[] {row, col, 0});
        if (who == 'J') queue.addLast(new int[] {row, col, 0});
      }
    }

    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      int minutes = cell[2];
      char who = maze[row][col];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        boolean outside = nr < 0 || nr >= n || nc < 0 || nc >= m;
        if (outside && who == 'J') {
          System.out.println(minutes + 1);
          return;
        }
        // A cell belongs to whoever comes first. Fire behind
        // you is always too late, so it need not follow.
        // 칸은 먼저 온 쪽이 차지한다. 내가 지나간 칸으로
        // 뒤따라오는 불은 나를 앞지를 수 없으니 무시해도 된다.
        if (outside || maze[nr][nc] != '.') continue;
        maze[nr][nc] = who;
        queue.add(new int[] {nr, nc, minutes + 1});
      }
    }
    System.out.println("IMPOSSIBLE");
  }
}
