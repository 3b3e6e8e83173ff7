import java.util.*;

public class Main {
  // Twice the largest S leaves room to go past it and delete.
  // S를 넘겼다가 지울 수 있도록 최댓값의 두 배까지 본다.
  static final int LIMIT = 2000;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int goal = in.nextInt();

    // A state is the pair (screen, clipboard).
    // 상태는 (화면, 클립보드) 쌍이다.
    boolean[][] seen = new boolean[LIMIT + 1][LIMIT + 1];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[1][0] = true;
    queue.add(new int[] {1, 0, 0});
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int screen = state[0];
      int clipboard = state[1];
      int seconds = state[2];
      if (screen == goal) {
        System.out.println(seconds);
        break;
      }
      // Copy, paste or delete.
      // 복사, 붙여넣기, 지우기.
      int[][] options = {
        {screen, screen, seconds + 1},
        {screen + clipboard, clipboard, seconds + 1},
        {screen - 1, clipboard, seconds + 1},
      };
      for (int[] after : options) {
        if (after[0] < 0 || after[0] > LIMIT) continue;
        if (seen[after[0]][after[1]]) continue;
        seen[after[0]][after[1]] = true;
        queue.add(after);
      }
    }
  }
}
