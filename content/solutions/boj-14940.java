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
    int n = nextInt();
    int m = nextInt();
    int[][] dist = new int[n][m];
    Queue<int[]> queue = new ArrayDeque<>();
    for (int row = 0; row < n; row++) {
      for (int col = 0; col < m; col++) {
        int kind = nextInt();
        // Only open cells start at -1, so only they are entered.
        // 길만 -1로 시작하므로 탐색은 길에만 들어간다.
        dist[row][col] = kind == 1 ? -1 : 0;
        if (kind == 2) queue.add(new int[] {row, col});
      }
    }

    // One search from the goal gives every cell's distance.
    // 목표에서 한 번만 탐색하면 모든 칸의 거리가 나온다.
    while (!queue.isEmpty()) {
      int[] cell = queue.poll();
      int row = cell[0];
      int col = cell[1];
      for (int d = 0; d < 4; d++) {
        int nr = row + DR[d];
        int nc = col + DC[d];
        if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
        if (dist[nr][nc] != -1) continue;
        dist[nr][nc] = dist[row][col] + 1;
        queue.add(new int[] {nr, nc});
      }
    }

    for (int[] line : dist) {
      StringBuilder text = new StringBuilder();
      for (int moves : line) text.append(moves).append(' ');
      System.out.println(text);
    }
  }
}
