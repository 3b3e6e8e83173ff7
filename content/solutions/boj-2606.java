import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int m = in.nextInt();
    List<List<Integer>> neighbours = new ArrayList<>();
    for (int u = 0; u <= n; u++) neighbours.add(new ArrayList<>());
    for (int i = 0; i < m; i++) {
      int u = in.nextInt();
      int v = in.nextInt();
      // A cable works in both directions.
      // 연결은 양방향이다.
      neighbours.get(u).add(v);
      neighbours.get(v).add(u);
    }

    boolean[] seen = new boolean[n + 1];
    Queue<Integer> queue = new ArrayDeque<>();
    seen[1] = true;
    queue.add(1);
    // Computer 1 itself does not count.
    // 1번 컴퓨터는 세지 않는다.
    int infected = 0;
    while (!queue.isEmpty()) {
      int u = queue.poll();
      for (int v : neighbours.get(u)) {
        if (seen[v]) continue;
        seen[v] = true;
        infected++;
        queue.add(v);
      }
    }
    System.out.println(infected);
  }
}
