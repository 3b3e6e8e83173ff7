import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int k = in.nextInt();

    // dist[x]: fewest moves to make x, or -1 if not seen yet.
    // dist[x]: x를 만드는 최소 횟수. 방문 전에는 -1.
    int[] dist = new int[k + 1];
    Arrays.fill(dist, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    dist[a] = 0;
    queue.add(a);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      for (int nx : new int[] {x + 1, x * 2}) {
        // No move goes down, so a value above K is of no use.
        // 수는 줄지 않으니 K보다 큰 값은 필요 없다.
        if (nx > k || dist[nx] != -1) continue;
        dist[nx] = dist[x] + 1;
        queue.add(nx);
      }
    }
    System.out.println(dist[k]);
  }
}
