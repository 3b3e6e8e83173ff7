import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int a = in.nextInt();
    int b = in.nextInt();

    // Go back from B: its last digit tells the last move.
    // B에서 거꾸로 간다. 끝자리를 보면 마지막 연산을 안다.
    int moves = 0;
    while (b > a) {
      if (b % 2 == 0) b /= 2;
      else if (b % 10 == 1) b /= 10;
      // No move gives a number that ends in 3, 5, 7 or 9.
      // 3, 5, 7, 9로 끝나는 수는 어떤 연산으로도 안 나온다.
      else break;
      moves++;
    }
    System.out.println(b == a ? moves + 1 : -1);
  }
}
