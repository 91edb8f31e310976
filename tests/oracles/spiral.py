"""The die's way cell by cell, found from the board and not from the lengths of its sides."""

# On a step of (x, y), each face moves to the next place in its ring.
RINGS = {
    (1, 0): ["top", "right", "bottom", "left"],
    (0, 1): ["top", "front", "bottom", "back"],
    (-1, 0): ["top", "left", "bottom", "right"],
    (0, -1): ["top", "back", "bottom", "front"],
}


def walk():
    """Place and faces on cell 1, 2, 3...: turn clockwise whenever that cell is free."""
    x, y, dx, dy = 0, 0, 0, -1
    die = {"top": 3, "front": 2, "right": 1, "bottom": 4, "back": 5, "left": 6}
    visited = set()
    while True:
        yield (x, y), (die["top"], die["front"], die["right"])
        visited.add((x, y))
        if (x - dy, y + dx) not in visited:
            dx, dy = -dy, dx
        x, y = x + dx, y + dy
        a, b, c, d = RINGS[dx, dy]
        die = {**die, b: die[a], c: die[b], d: die[c], a: die[d]}
