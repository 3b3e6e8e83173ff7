from collections import deque

LIMIT = 100000
n, k = map(int, input().split())

# parent[x]: where x was first reached from, or -1.
# parent[x]: x에 처음 올 때 거친 직전 위치. 방문 전에는 -1.
parent = [-1] * (LIMIT + 1)
parent[n] = n
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == k:
        break
    for nx in (x - 1, x + 1, x * 2):
        if 0 <= nx <= LIMIT and parent[nx] == -1:
            parent[nx] = x
            queue.append(nx)

# Follow the parents from K back to N, and turn round.
# K에서 N까지 부모를 따라간 뒤 순서를 뒤집는다.
path = [k]
while path[-1] != n:
    path.append(parent[path[-1]])
path.reverse()

print(len(path) - 1)
print(*path)
