from collections import deque

# Twice the largest S leaves room to go past it and delete.
# S를 넘겼다가 지울 수 있도록 최댓값의 두 배까지 본다.
LIMIT = 2000
goal = int(input())

# A state is the pair (screen, clipboard).
# 상태는 (화면, 클립보드) 쌍이다.
dist = {(1, 0): 0}
queue = deque([(1, 0)])
while queue:
    state = queue.popleft()
    screen, clipboard = state
    if screen == goal:
        print(dist[state])
        break
    copy = (screen, screen)
    paste = (screen + clipboard, clipboard)
    delete = (screen - 1, clipboard)
    for after in (copy, paste, delete):
        if 0 <= after[0] <= LIMIT and after not in dist:
            dist[after] = dist[state] + 1
            queue.append(after)
