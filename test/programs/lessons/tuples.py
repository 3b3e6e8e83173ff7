from collections import deque

goal = int(input())
SIZE = 2 * goal
dist = [[-1] * SIZE for _ in range(SIZE)]
queue = deque()
# lesson: tuples
reach(1, 0, 0)
while queue[0][0] != goal:
    s, c = queue.popleft()
    for pair in ((s, s), (s + c, c), (s - 1, c)):
        reach(*pair, dist[s][c] + 1)
print(dist[goal][queue[0][1]])
