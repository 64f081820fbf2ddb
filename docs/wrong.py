"""A wrong solution to `puyo`, for the README's example of the judge."""

Cell = tuple[int, int]

field = [list(input()) for _ in range(12)]


def group_at(row: int, column: int, seen: list[Cell]) -> list[Cell]:
    group = [(row, column)]
    for r, c in group:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            is_new = 0 <= y < 12 and 0 <= x < 6 and (y, x) not in group + seen
            if is_new and field[y][x] == field[r][c]:
                group.append((y, x))
    return group


def fall() -> None:
    for column in range(6):
        puyos = [row[column] for row in field if row[column] != "."]
        for row, cell in zip(field, ["."] * (12 - len(puyos)) + puyos):
            row[column] = cell


def step() -> bool:
    popped = False
    seen: list[Cell] = []
    for row in range(12):
        for column in range(6):
            if field[row][column] == "." or (row, column) in seen:
                continue
            group = group_at(row, column, seen)
            seen += group
            if len(group) >= 4:
                for r, c in group:
                    field[r][c] = "."
                fall()
                popped = True
    return popped


steps = 0
while step():
    steps += 1
print(steps)
