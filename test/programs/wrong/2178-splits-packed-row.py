# The digits of a row have no spaces between them.
rows, columns = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(rows)]  # at fault
far = {(0, 0): 1}
reached = [(0, 0)]
for row, column in reached:
    for r, c in ((row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)):
        if 0 <= r < rows and 0 <= c < columns and maze[r][c] == 1 and (r, c) not in far:
            far[r, c] = far[row, column] + 1
            reached.append((r, c))
print(far[rows - 1, columns - 1])
