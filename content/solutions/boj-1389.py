import sys
from collections import deque

input = sys.stdin.readline

n, m = map(int, input().split())
# Sets drop the pairs that come twice.
# 집합을 쓰면 중복된 관계가 하나로 합쳐진다.
friends = [set() for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    friends[a].add(b)
    friends[b].add(a)


def score(start):
    dist = {start: 0}
    queue = deque([start])
    while queue:
        u = queue.popleft()
        for v in friends[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                queue.append(v)
    return sum(dist.values())


# Of equal scores, min keeps the first person.
# 합이 같으면 min은 앞 번호를 고른다.
print(min(range(1, n + 1), key=score))
