package study.week1;

class Solution {
  public long total(int a, long b, String word, int[] row, int[][] rows, char[][] letters, String[] words, List<String> more) {
    System.out.println("debug");
    Deque<Pair<Integer, Integer>> queue = new ArrayDeque<>();
    queue.add(new Pair<>(row[1], rows[1][0]));
    int plus = letters[1][0] == '+' ? 1 : 0;
    return a + b + word.length() + queue.peek().getKey() + queue.peek().getValue() + plus + words[1].length() + more.size();
  }
}
