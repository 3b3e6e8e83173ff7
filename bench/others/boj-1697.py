from collections import deque

n, k = map(int, input().split())
distance = [-1] * 100001
distance[n] = 0
queue = deque([n])
while distance[k] < 0:
    x = queue.popleft()
    for y in (x - 1, x + 1, x * 2):
        if 0 <= y <= 100000 and distance[y] < 0:
            distance[y] = distance[x] + 1
            queue.append(y)
print(distance[k])
