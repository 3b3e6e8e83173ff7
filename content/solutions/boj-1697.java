import java.util.*;

public class Main {
  // Going past 100000 and back is never faster.
  // 100000을 넘었다가 돌아오는 길은 더 빠르지 않다.
  static final int LIMIT = 100000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();

    // dist[x]: seconds to reach x, or -1 if not seen yet.
    // dist[x]: x까지 걸리는 시간. 방문 전에는 -1.
    int[] dist = new int[LIMIT + 1];
    Arrays.fill(dist, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    dist[n] = 0;
    queue.add(n);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      if (x == k) break;
      for (int nx : new int[] {x - 1, x + 1, x * 2}) {
        // Test the range first, and only then the array.
        // 범위를 먼저 확인한 뒤에 배열을 본다.
        if (nx < 0 || nx > LIMIT || dist[nx] != -1) continue;
        dist[nx] = dist[x] + 1;
        queue.add(nx);
      }
    }
    System.out.println(dist[k]);
  }
}
