"""The die as six named faces, rolled the long way."""

# Each face moves to the next place in its ring.
RINGS = {
    (1, 0): ["top", "right", "bottom", "left"],
    (0, 1): ["top", "front", "bottom", "back"],
    (-1, 0): ["top", "left", "bottom", "right"],
    (0, -1): ["top", "back", "bottom", "front"],
}
START = {"top": 3, "front": 2, "right": 1, "bottom": 4, "back": 5, "left": 6}


def tipped(die, step):
    a, b, c, d = RINGS[step]
    return {**die, b: die[a], c: die[b], d: die[c], a: die[d]}


def visible(die):
    return die["top"], die["front"], die["right"]


def walk():
    """Place and faces on cell 1, 2, 3...: turn clockwise whenever that cell is free."""
    x, y, dx, dy = 0, 0, 0, -1
    die = START
    visited = set()
    while True:
        yield (x, y), visible(die)
        visited.add((x, y))
        if (x - dy, y + dx) not in visited:
            dx, dy = -dy, dx
        x, y = x + dx, y + dy
        die = tipped(die, (dx, dy))


def orientation(cell):
    """Side by side of the spiral."""
    steps = list(RINGS)
    die = START
    remaining = cell - 1
    side = 0
    while remaining > 0:
        length = min(side // 2 + 1, remaining)
        for _ in range(length % 4):
            die = tipped(die, steps[side % 4])
        remaining -= length
        side += 1
    return visible(die)


if __name__ == "__main__":
    while True:
        try:
            cell = int(input("Enter the desired goal cell number: "))
        except ValueError:
            cell = 0
        if cell >= 1:
            break
        print("Incorrect value, try again")
    top, front, right = orientation(cell)
    print(f"On cell {cell}, {top} is at the top, {front} at the front, and {right} on the right.")
