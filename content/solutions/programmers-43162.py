from collections import deque


def solution(n, computers):
    seen = [False] * n
    networks = 0
    for start in range(n):
        if seen[start]:
            continue
        # No search has come here, so this is a new network.
        # 지금까지의 탐색이 닿지 않았으니 새 네트워크다.
        networks += 1
        seen[start] = True
        queue = deque([start])
        while queue:
            u = queue.popleft()
            # Row u says which computers are linked to u.
            # u번 행을 보면 u와 연결된 컴퓨터를 알 수 있다.
            for v in range(n):
                if computers[u][v] == 1 and not seen[v]:
                    seen[v] = True
                    queue.append(v)
    return networks
