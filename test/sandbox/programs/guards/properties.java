/** A property would outlive a new class loader, so its cases must not share a JVM. */
public class Main {
  public static void main(String[] args) {
    System.out.println(System.setProperty("left", "1") == null ? "fresh" : "stale");
  }
}
