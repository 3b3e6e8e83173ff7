from collections import deque

n = int(input())

# parent[x]: the number that x was first reached from.
# parent[x]: x에 처음 올 때 거친 직전의 수.
parent = {n: n}
queue = deque([n])
while queue:
    x = queue.popleft()
    if x == 1:
        break
    options = [x - 1]
    if x % 2 == 0:
        options.append(x // 2)
    if x % 3 == 0:
        options.append(x // 3)
    for nx in options:
        if nx not in parent:
            parent[nx] = x
            queue.append(nx)

# Follow the parents from 1 back to N, and turn round.
# 1에서 N까지 부모를 따라간 뒤 순서를 뒤집는다.
path = [1]
while path[-1] != n:
    path.append(parent[path[-1]])
path.reverse()

print(len(path) - 1)
print(*path)
