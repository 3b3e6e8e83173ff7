# The line break stays on each row, because what strip gives is thrown away.
import sys
rows, columns = map(int, sys.stdin.readline().split())
cells = ''
for row in sys.stdin:
    row.strip()  # at fault
    cells += row
far = {0: 1}
reached = [0]
for here in reached:
    for there in (here + columns, here - columns, here + 1, here - 1):
        is_beside = there // columns == here // columns or there % columns == here % columns
        if 0 <= there < len(cells) and is_beside and cells[there] == '1' and there not in far:
            far[there] = far[here] + 1
            reached.append(there)
print(far.get(rows * columns - 1))
