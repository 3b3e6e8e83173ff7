import java.util.*;

public class Main {
  static final int LIMIT = 100000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();

    // parent[x]: where x was first reached from, or -1.
    // parent[x]: x에 처음 올 때 거친 직전 위치. 방문 전에는 -1.
    int[] parent = new int[LIMIT + 1];
    Arrays.fill(parent, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    parent[n] = n;
    queue.add(n);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      if (x == k) break;
      for (int nx : new int[] {x - 1, x + 1, x * 2}) {
        if (nx < 0 || nx > LIMIT || parent[nx] != -1) continue;
        parent[nx] = x;
        queue.add(nx);
      }
    }

    // Follow the parents from K back to N, adding in front.
    // K에서 N까지 부모를 따라가며 앞쪽에 끼워 넣는다.
    Deque<String> path = new ArrayDeque<>();
    for (int x = k; x != n; x = parent[x])
      path.addFirst(String.valueOf(x));
    path.addFirst(String.valueOf(n));

    System.out.println(path.size() - 1);
    System.out.println(String.join(" ", path));
  }
}
