import java.util.*;

public class Main {
  static final int LIMIT = 100000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int k = in.nextInt();

    // dist[x]: the least time to x that is known so far.
    // dist[x]: 지금까지 알아낸 x까지의 최소 시간.
    int[] dist = new int[LIMIT + 1];
    Arrays.fill(dist, Integer.MAX_VALUE);
    Deque<Integer> queue = new ArrayDeque<>();
    dist[n] = 0;
    queue.add(n);
    while (!queue.isEmpty()) {
      int x = queue.pollFirst();
      if (x == k) break;
      int[][] moves = {{x * 2, 0}, {x - 1, 1}, {x + 1, 1}};
      for (int[] move : moves) {
        int nx = move[0];
        int cost = move[1];
        if (nx < 0 || nx > LIMIT) continue;
        if (dist[x] + cost >= dist[nx]) continue;
        dist[nx] = dist[x] + cost;
        // Free moves go in front, to keep the times in order.
        // 공짜 이동을 앞에 넣어야 덱이 시간순으로 유지된다.
        if (cost == 0) queue.addFirst(nx);
        else queue.addLast(nx);
      }
    }
    System.out.println(dist[k]);
  }
}
