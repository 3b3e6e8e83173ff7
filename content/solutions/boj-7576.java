import java.io.*;
import java.util.*;

public class Main {
  static final int[] DR = {-1, 1, 0, 0};
  static final int[] DC = {0, 0, -1, 1};
  // A Scanner is too slow for a million numbers.
  // 수를 백만 개 읽기에는 Scanner가 너무 느리다.
  static StreamTokenizer in = new StreamTokenizer(
      new BufferedReader(new InputStreamReader(System.in)));

  static int nextInt() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] args) throws IOException {
    // The width comes first.
    // 가로 칸 수가 먼저 주어진다.
    int m = nextInt();
    int n = nextInt();
    int[][] box = new int[n][m];
    // All the ripe tomatoes start together, on day 0.
    // 익은 토마토가 모두 0일째에 함께 출발한다.
    Queue<int[]> queue = new ArrayDeque<>();
    int unripe = 0;
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < m; col++) {
        box[row][col] = nextInt();
        if (box[row][col] == 1) queue.add(new int[] {row, col, 0});
        if (box[row][col] == 0) unripe++;
      }
    }

    int day = 0;
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      day = cell[2];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (box[nr][nc] != 0) continue;
        box[nr][nc] = 1;
        unripe--;
        queue.add(new int[] {nr, nc, day + 1});
      }
    }
    System.out.println(unripe == 0 ? day : -1);
  }
}
