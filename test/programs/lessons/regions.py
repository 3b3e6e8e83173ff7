rows = cols = int(input())
board = [input() for _ in range(rows)]
seen = [[False] * cols for _ in range(rows)]


def fill(row, col):
    seen[row][col] = True
    cells = [(row, col)]
    for r, c in cells:
        for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc] == "1" and not seen[nr][nc]:
                seen[nr][nc] = True
                cells.append((nr, nc))
    return len(cells)


# lesson: regions
print(len(sizes), *sorted(sizes), sep="\n")
