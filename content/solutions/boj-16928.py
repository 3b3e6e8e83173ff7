from collections import deque

ladders, snakes = map(int, input().split())
# end_of[x]: where you stand after landing on cell x.
# end_of[x]: x번 칸에 내렸을 때 최종적으로 서는 칸.
end_of = list(range(101))
for _ in range(ladders + snakes):
    x, y = map(int, input().split())
    end_of[x] = y

dist = [-1] * 101
dist[1] = 0
queue = deque([1])
while queue:
    x = queue.popleft()
    for landing in range(x + 1, min(x + 6, 100) + 1):
        # A ladder or a snake is part of the same roll.
        # 사다리나 뱀을 타는 것까지가 주사위 한 번이다.
        nx = end_of[landing]
        if dist[nx] == -1:
            dist[nx] = dist[x] + 1
            queue.append(nx)

print(dist[100])
