import java.util.*;

public class Main {
  public static void main(
      String[] args) {
    Scanner in =
        new Scanner(System.in);
    int rows = in.nextInt();
    int cols = in.nextInt();
    char[][] board =
        new char[rows][];
    int[][] dist =
        new int[rows][cols];
    for (int r = 0; r < rows; r++) {
      String line = in.next();
      board[r] = line.toCharArray();
      Arrays.fill(dist[r], -1);
    }

    dist[0][0] = 0;
    Deque<int[]> queue =
        new ArrayDeque<>();
    queue.add(new int[] {0, 0});

    // lesson: grids

    int moves =
        dist[rows - 1][cols - 1];
    System.out.println(moves + 1);
  }
}
