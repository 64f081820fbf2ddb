"""Has the fault that FAULT names, and logs each position that its search holds."""

import sys

FAULT = ""
rows = [input() for _ in range(int(input().split()[0]))]


def roll(y, x, dy, dx):
    cells = 0
    while rows[y][x] != "O" and rows[y + dy][x + dx] != "#":
        y, x, cells = y + dy, x + dx, cells + 1
    return y, x, cells


def search():
    start = [
        at for one in "RB" for y, row in enumerate(rows) if one in row for at in (y, row.index(one))
    ]
    queue, seen = [(*start, 1)], set()
    for ry, rx, by, bx, tilts in queue:
        if FAULT == "mends-late" and (ry, rx) == (by, bx):
            rx -= 1
        print(ry, rx, by, bx, file=sys.stderr)
        for dy, dx in (-1, 0), (1, 0), (0, 1), (0, -1):
            (y, x, red), (v, u, blue) = roll(ry, rx, dy, dx), roll(by, bx, dy, dx)
            if rows[v][u] == "O" or (FAULT == "gives-up" and (y, x) == (v, u)):
                continue
            if rows[y][x] == "O":
                return tilts + (FAULT in ("count", "mends-late"))
            if (y, x) == (v, u) and FAULT not in ("overlap", "mends-late"):
                y, x, v, u = (y - dy, x - dx, v, u) if red > blue else (y, x, v - dy, u - dx)
            if (y, x, v, u) not in seen and tilts < 10:
                seen.add((y, x, v, u))
                queue.append((y, x, v, u, tilts + 1))
    return -1


print(search())
