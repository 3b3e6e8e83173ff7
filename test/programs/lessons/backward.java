import java.util.*;

public class Main {
  // lesson: backward

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int start = in.nextInt(), x = in.nextInt(), values = 1;
    for (; x > start && before(x).length > 0; values++) x = before(x)[0];
    System.out.println(x == start ? values : -1);
  }
}
