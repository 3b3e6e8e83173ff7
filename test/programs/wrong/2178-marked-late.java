// A cell is marked only when it is taken out, so an open maze fills the queue with copies.
import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    int columns = in.nextInt();
    char[][] maze = new char[rows][];
    for (int row = 0; row < rows; row++) maze[row] = in.next().toCharArray();
    boolean[][] visited = new boolean[rows][columns];
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {0, 0, 1});
    while (queue.peek()[0] < rows - 1 || queue.peek()[1] < columns - 1) {
      int[] here = queue.poll();
      visited[here[0]][here[1]] = true; // at fault
      for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int row = here[0] + step[0];
        int column = here[1] + step[1];
        if (row < 0 || column < 0 || row >= rows || column >= columns) continue;
        if (maze[row][column] == '1' && !visited[row][column]) {
          queue.add(new int[] {row, column, here[2] + 1}); // at fault
        }
      }
    }
    System.out.println(queue.peek()[2]);
  }
}
