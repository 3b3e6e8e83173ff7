import java.util.*;

public class ByInput {
  static int[] missing;
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String kind = in.next();
    if (kind.equals("index")) (new int[3])[-1]++;
    if (kind.equals("null")) missing[0]++;
    if (kind.equals("inputEnded")) in.nextInt();
    if (kind.equals("empty")) new ArrayDeque<Integer>().remove();
    if (kind.equals("notANumber")) Integer.parseInt("5 17");
  }
}
