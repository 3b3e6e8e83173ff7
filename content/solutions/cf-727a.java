import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();

    // Go back from B: its last digit tells the last move.
    // B에서 거꾸로 간다. 끝자리를 보면 마지막 연산을 안다.
    Deque<String> path = new ArrayDeque<>();
    path.add(String.valueOf(b));
    while (b > a && (b % 2 == 0 || b % 10 == 1)) {
      b = b % 2 == 0 ? b / 2 : b / 10;
      // Adding in front leaves the numbers in order from A.
      // 앞쪽에 끼워 넣으면 A부터의 순서가 된다.
      path.addFirst(String.valueOf(b));
    }

    if (b == a) {
      System.out.println("YES");
      System.out.println(path.size());
      System.out.println(String.join(" ", path));
    } else {
      System.out.println("NO");
    }
  }
}
