// Both numbers are on the first line, so the second line is null.
import java.io.*;

public class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    String first = in.readLine().trim();
    String second = in.readLine().trim(); // at fault
    System.out.println(first.length() + second.length());
  }
}
