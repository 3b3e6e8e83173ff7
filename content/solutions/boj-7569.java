import java.io.*;
import java.util.*;

public class Main {
  static final int[] DL = {0, 0, 0, 0, -1, 1};
  static final int[] DR = {-1, 1, 0, 0, 0, 0};
  static final int[] DC = {0, 0, -1, 1, 0, 0};
  // A Scanner is too slow for a million numbers.
  // 수를 백만 개 읽기에는 Scanner가 너무 느리다.
  static StreamTokenizer in = new StreamTokenizer(
      new BufferedReader(new InputStreamReader(System.in)));

  static int nextInt() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] args) throws IOException {
    int m = nextInt();
    int n = nextInt();
    int h = nextInt();
    int[][][] box = new int[h][n][m];
    // All the ripe tomatoes start together, on day 0.
    // 익은 토마토가 모두 0일째에 함께 출발한다.
    Queue<int[]> queue = new ArrayDeque<>();
    int unripe = 0;
    for (int l = 0; l < h; l++)
      for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
          box[l][r][c] = nextInt();
          if (box[l][r][c] == 1) queue.add(new int[] {l, r, c, 0});
          if (box[l][r][c] == 0) unripe++;
        }

    int day = 0;
    while (!queue.isEmpty()) {
      // An entry is a layer, a row, a column and a day.
      // 큐의 원소는 (층, 행, 열, 날짜)다.
      int[] cell = queue.poll();
      day = cell[3];
      for (int d = 0; d < 6; d++) {
        int nl = cell[0] + DL[d];
        int nr = cell[1] + DR[d];
        int nc = cell[2] + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (nl < 0 || nl >= h || box[nl][nr][nc] != 0) continue;
        box[nl][nr][nc] = 1;
        unripe--;
        queue.add(new int[] {nl, nr, nc, day + 1});
      }
    }
    System.out.println(unripe == 0 ? day : -1);
  }
}
