import java.util.*;

public class Main {
  static final int LIMIT = 100000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();

    int[] dist = new int[LIMIT + 1];
    Arrays.fill(dist, -1);
    // ways[x]: how many fastest routes lead to x.
    // ways[x]: x까지 가장 빨리 가는 방법의 수.
    long[] ways = new long[LIMIT + 1];
    Queue<Integer> queue = new ArrayDeque<>();
    dist[n] = 0;
    ways[n] = 1;
    queue.add(n);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      if (x == k) break;
      for (int nx : new int[] {x - 1, x + 1, x * 2}) {
        if (nx < 0 || nx > LIMIT) continue;
        if (dist[nx] == -1) {
          dist[nx] = dist[x] + 1;
          queue.add(nx);
        }
        // Every move that arrives in the best time counts.
        // 가장 빠른 시간에 도착하는 이동은 모두 센다.
        if (dist[nx] == dist[x] + 1) ways[nx] += ways[x];
      }
    }
    System.out.println(dist[k]);
    System.out.println(ways[k]);
  }
}
