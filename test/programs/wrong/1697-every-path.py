# Backtracking tries every path that is shorter than the best so far.
def walk(here, steps):
    global best
    if here == goal:
        best = min(best, steps)
    for there in (here * 2, here + 1, here - 1):
        if steps < min(best, 500) and 0 <= there <= 100000 and not visited[there]:
            visited[there] = True
            walk(there, steps + 1)
            visited[there] = False  # at fault


start, goal = map(int, input().split())
visited = [False] * 100001
best = abs(start - goal)
walk(start, 0)
print(best)
