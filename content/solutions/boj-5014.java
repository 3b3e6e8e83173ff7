import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int floors = in.nextInt();
    int start = in.nextInt();
    int goal = in.nextInt();
    int up = in.nextInt();
    int down = in.nextInt();

    // dist[x]: presses to reach floor x, or -1 if not seen yet.
    // dist[x]: x층까지 누르는 횟수. 방문 전에는 -1.
    int[] dist = new int[floors + 1];
    Arrays.fill(dist, -1);
    Queue<Integer> queue = new ArrayDeque<>();
    dist[start] = 0;
    queue.add(start);
    while (!queue.isEmpty()) {
      int x = queue.poll();
      for (int nx : new int[] {x + up, x - down}) {
        // There is no floor 0.
        // 0층은 없다.
        if (nx < 1 || nx > floors || dist[nx] != -1) continue;
        dist[nx] = dist[x] + 1;
        queue.add(nx);
      }
    }
    if (dist[goal] == -1) System.out.println("use the stairs");
    else System.out.println(dist[goal]);
  }
}
