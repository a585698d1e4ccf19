"""A recursive flood fill, which goes a million calls deep on the largest tests."""

rows, columns = map(int, input().split())
field = [list(input()) for _ in range(rows)]


def drain(row, column):
    field[row][column] = "."
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            if 0 <= r < rows and 0 <= c < columns and field[r][c] == "W":
                drain(r, c)


ponds = 0
for row in range(rows):
    for column in range(columns):
        if field[row][column] == "W":
            drain(row, column)
            ponds += 1
print(ponds)
