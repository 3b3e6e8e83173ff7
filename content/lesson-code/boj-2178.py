from collections import deque

words = input().split()
rows, cols = map(int, words)
board = []
dist = []
for _ in range(rows):
    board.append(input())
    dist.append([-1] * cols)

dist[0][0] = 0
queue = deque([(0, 0)])

# lesson: grids

moves = dist[rows - 1][cols - 1]
print(moves + 1)
