"""Breadth-first search from the exit, so that the links lead forwards."""

from collections import deque

n = int(input())
maze = [list(map(int, input().split())) for _ in range(n)]
following = {(n - 1, n - 1): None}
queue = deque(following)
while queue:
    row, column = queue.popleft()
    for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if 0 <= r < n and 0 <= c < n and maze[r][c] == 0 and (r, c) not in following:
            following[r, c] = row, column
            queue.append((r, c))

cell = 0, 0
while cell:
    print(*cell)
    cell = following[cell]
