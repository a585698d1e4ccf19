"""Backtracking that fills the blank with the fewest candidates first."""

DIGITS = set("123456789")


def groups_of(cell):
    row, column = divmod(cell, 9)
    return used[row], used[9 + column], used[18 + row // 3 * 3 + column // 3]


def candidates(cell):
    row, column, box = groups_of(cell)
    return DIGITS - row - column - box


def solve():
    blanks = [cell for cell in range(81) if grid[cell] == "."]
    if not blanks:
        return True
    cell = min(blanks, key=lambda blank: len(candidates(blank)))
    for digit in candidates(cell):
        grid[cell] = digit
        for group in groups_of(cell):
            group.add(digit)
        if solve():
            return True
        for group in groups_of(cell):
            group.remove(digit)
    grid[cell] = "."
    return False


for line in iter(input, "end"):
    grid = list(line)
    used = [set() for _ in range(27)]
    for cell, digit in enumerate(grid):
        for group in groups_of(cell):
            group.add(digit)
    solve()
    print("".join(grid))
