import java.util.*;

public class Main {
  static final int SIZE = 100001;

  // lesson: levels

  public static void main(
      String[] args) {
    Scanner in =
        new Scanner(System.in);
    int start = in.nextInt();
    int goal = in.nextInt();

    // lesson: distances

    System.out.println(dist[goal]);
  }
}
