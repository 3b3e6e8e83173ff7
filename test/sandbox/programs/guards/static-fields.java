import java.util.*;

/** Its cases can share a JVM. Each prints how many have run, and then does what its input says. */
public class Main {
  static int runs;

  public static void main(String[] args) {
    String action = new Scanner(System.in).next();
    System.out.println(++runs);
    List<long[]> kept = new ArrayList<>();
    while (action.equals("memory")) kept.add(new long[1 << 20]);
    while (action.equals("loop")) runs++;
    if (action.equals("crash")) kept.get(0);
    if (action.equals("fail")) System.exit(3);
    if (action.equals("exit")) System.exit(0);
    System.out.close();
  }
}
