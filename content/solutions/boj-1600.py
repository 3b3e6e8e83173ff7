from collections import deque

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2),
         (1, -2), (1, 2), (2, -1), (2, 1)]


def fewest_moves(blocked, h, w, k):
    # A state is a cell and the jumps that are left. Coming to a
    # cell later is of use only with more jumps left than before.
    # 상태는 칸과 남은 점프 횟수다. 같은 칸에 더 늦게 오는 것은
    # 점프가 전보다 많이 남았을 때만 쓸모가 있다.
    most_left = [[-1] * w for _ in range(h)]
    most_left[0][0] = k
    queue = deque([(0, 0, k, 0)])
    while queue:
        row, col, left, moves = queue.popleft()
        if row == h - 1 and col == w - 1:
            return moves
        # With no jump left, after is -1, which is never more.
        # 남은 점프가 없으면 after가 -1이라서 큐에 들어가지 않는다.
        for offsets, after in ((STEPS, left), (JUMPS, left - 1)):
            for dr, dc in offsets:
                nr, nc = row + dr, col + dc
                if not (0 <= nr < h and 0 <= nc < w):
                    continue
                if after > most_left[nr][nc] and not blocked[nr][nc]:
                    most_left[nr][nc] = after
                    queue.append((nr, nc, after, moves + 1))
    return -1


k = int(input())
# The width comes first.
# 가로 칸 수가 먼저 주어진다.
w, h = map(int, input().split())
blocked = [list(map(int, input().split())) for _ in range(h)]
print(fewest_moves(blocked, h, w, k))
