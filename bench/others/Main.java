import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        int[] distance = new int[100001];
        Arrays.fill(distance, -1);
        distance[n] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(n));
        while (distance[k] < 0) {
            int x = queue.poll();
            for (int y : new int[] {x - 1, x + 1, x * 2}) {
                if (y < 0 || y > 100000 || distance[y] >= 0) continue;
                distance[y] = distance[x] + 1;
                queue.add(y);
            }
        }
        System.out.println(distance[k]);
    }
}
