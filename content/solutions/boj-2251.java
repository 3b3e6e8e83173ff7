import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] size = {in.nextInt(), in.nextInt(), in.nextInt()};

    // No water is lost, so the first two jugs fix the third.
    // 물의 총량이 같으니 두 물통만 알면 셋째도 정해진다.
    boolean[][] seen = new boolean[size[0] + 1][size[1] + 1];
    Queue<int[]> queue = new ArrayDeque<>();
    seen[0][0] = true;
    queue.add(new int[] {0, 0, size[2]});
    // A TreeSet keeps its numbers in rising order.
    // TreeSet은 수를 오름차순으로 보관한다.
    Set<Integer> answers = new TreeSet<>();
    while (!queue.isEmpty()) {
      int[] jugs = queue.poll();
      if (jugs[0] == 0) answers.add(jugs[2]);
      for (int from = 0; from < 3; from++) {
        for (int to = 0; to < 3; to++) {
          if (from == to) continue;
          // Pour until one is empty or the other is full.
          // 한쪽이 비거나 다른 쪽이 찰 때까지 붓는다.
          int amount = Math.min(jugs[from], size[to] - jugs[to]);
          int[] after = jugs.clone();
          after[from] -= amount;
          after[to] += amount;
          if (seen[after[0]][after[1]]) continue;
          seen[after[0]][after[1]] = true;
          queue.add(after);
        }
      }
    }
    for (int amount : answers) System.out.print(amount + " ");
    System.out.println();
  }
}
