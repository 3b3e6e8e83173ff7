public class Main {
  public static void main(String[] args) {
    byte[] cells = new byte[new java.util.Scanner(System.in).nextInt() << 20];
    java.util.Arrays.fill(cells, (byte) 1);
    System.out.println("ok");
  }
}
