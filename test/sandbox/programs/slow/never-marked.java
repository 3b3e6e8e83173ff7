import java.util.*;

public class Main {
  static Set<Integer> seen = new HashSet<>(Arrays.asList(0));

  public static void main(String[] args) {
    Queue<Integer> queue = new LinkedList<>();
    for (queue.add(0); !queue.isEmpty(); queue.poll())
      for (int y = queue.peek() - 1; y <= queue.peek() + 1; y += 2)
        if (-9 <= y && y <= 9 && !seen.contains(y)) queue.add(y);
  }
}
