import java.io.*;
import java.util.*;

public class Main {
  static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }

  public static void main(String[] args) throws IOException {
    int cols = next(), rows = next(), unripe = 0, days = 0;
    int[][] board = new int[rows][cols], dist = new int[rows][cols];
    for (int[] row : board)
      for (int c = 0; c < cols; c++) if ((row[c] = next()) == 0) unripe++;
    Deque<int[]> queue = new ArrayDeque<>();
    // lesson: sources
    int[] steps = {0, 1, 0, -1, 0};
    for (int[] cell; (cell = queue.poll()) != null;) {
      days = dist[cell[0]][cell[1]];
      for (int i = 0; i < 4; i++) {
        int nr = cell[0] + steps[i], nc = cell[1] + steps[i + 1];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || board[nr][nc] != 0) continue;
        board[nr][nc] = 1;
        dist[nr][nc] = days + 1;
        unripe--;
        queue.add(new int[] {nr, nc});
      }
    }
    System.out.println(unripe > 0 ? -1 : days);
  }
}
