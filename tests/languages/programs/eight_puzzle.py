"""Breadth-first search over boards as strings."""

from collections import deque

MOVES = [("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)]


def solve(start):
    route = {start: ""}
    queue = deque([start])
    while queue:
        board = queue.popleft()
        if board == "12345678x":
            return route[board]
        row, column = divmod(board.index("x"), 3)
        for name, down, right in MOVES:
            r, c = row + down, column + right
            if 0 <= r < 3 and 0 <= c < 3:
                cells = list(board)
                cells[row * 3 + column], cells[r * 3 + c] = cells[r * 3 + c], "x"
                moved = "".join(cells)
                if moved not in route:
                    route[moved] = route[board] + name
                    queue.append(moved)
    return "unsolvable"


print(solve("".join(input().split())))
