import java.util.*;

public class Main {
  static int rows, cols;
  static char[][] board = new char[25][];
  static boolean[][] seen = new boolean[25][25];

  static int fill(int r, int c) {
    if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] != '1' || seen[r][c]) return 0;
    seen[r][c] = true;
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    rows = cols = in.nextInt();
    for (int r = 0; r < rows; r++) board[r] = in.next().toCharArray();
    // lesson: regions
    Collections.sort(sizes);
    System.out.println(sizes.size());
    for (int size : sizes) System.out.println(size);
  }
}
