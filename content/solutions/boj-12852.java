import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();

    // parent[x]: the number that x was first reached from, or -1.
    // parent[x]: x에 처음 올 때 거친 직전의 수. 방문 전에는 -1.
    int[] parent = new int[n + 1];
    Arrays.fill(parent, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    parent[n] = n;
    queue.add(n);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      if (x == 1) break;
      List<Integer> options = new ArrayList<>();
      options.add(x - 1);
      if (x % 2 == 0) options.add(x / 2);
      if (x % 3 == 0) options.add(x / 3);
      for (int nx : options) {
        if (parent[nx] != -1) continue;
        parent[nx] = x;
        queue.add(nx);
      }
    }

    // Follow the parents from 1 back to N, adding in front.
    // 1에서 N까지 부모를 따라가며 앞쪽에 끼워 넣는다.
    Deque<String> path = new ArrayDeque<>();
    for (int x = 1; x != n; x = parent[x])
      path.addFirst(String.valueOf(x));
    path.addFirst(String.valueOf(n));

    System.out.println(path.size() - 1);
    System.out.println(String.join(" ", path));
  }
}
