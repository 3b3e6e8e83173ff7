package numhop;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads the arguments of a function from standard input, where each is a JSON value. */
public final class Arguments {
  private final String text;
  private int at;

  public Arguments() throws IOException {
    text = new String(Jar.readAll(System.in), "UTF-8");
  }

  /** The next character that means something. White space and commas only separate values. */
  private char peek() {
    while (text.charAt(at) <= ' ' || text.charAt(at) == ',') at++;
    return text.charAt(at);
  }

  private <T> List<T> list(Supplier<T> item) {
    List<T> items = new ArrayList<>();
    peek();
    at++;
    while (peek() != ']') items.add(item.get());
    at++;
    return items;
  }

  public long nextLong() {
    peek();
    int start = at++;
    while (at < text.length() && Character.isDigit(text.charAt(at))) at++;
    return Long.parseLong(text.substring(start, at));
  }

  public int nextInt() {
    return (int) nextLong();
  }

  public String nextString() {
    StringBuilder letters = new StringBuilder();
    peek();
    for (at++; text.charAt(at) != '"'; at++) letters.append(text.charAt(text.charAt(at) == '\\' ? ++at : at));
    at++;
    return letters.toString();
  }

  public int[] nextInts() {
    List<Integer> items = list(this::nextInt);
    int[] numbers = new int[items.size()];
    for (int index = 0; index < numbers.length; index++) numbers[index] = items.get(index);
    return numbers;
  }

  public int[][] nextIntRows() {
    return list(this::nextInts).toArray(new int[0][]);
  }

  public char[][] nextCharRows() {
    return list(() -> String.join("", nextStringList()).toCharArray()).toArray(new char[0][]);
  }

  public String[] nextStrings() {
    return nextStringList().toArray(new String[0]);
  }

  public List<String> nextStringList() {
    return list(this::nextString);
  }
}
