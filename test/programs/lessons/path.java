import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = in.nextInt(), goal = in.nextInt();
    int[] parent = new int[100001];
    Arrays.fill(parent, -1);
    parent[start] = start;
    for (Deque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty();) {
      int x = queue.poll();
      for (int y : new int[] {x - 1, x + 1, x * 2})
        if (y >= 0 && y <= 100000 && parent[y] < 0) {
          parent[y] = x;
          queue.add(y);
        }
    }
    // lesson: path
    StringBuilder out = new StringBuilder((path.size() - 1) + "\n");
    for (int x : path) out.append(x).append(' ');
    System.out.println(out);
  }
}
