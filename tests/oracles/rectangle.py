"""The moves that lead to every configuration, where the reference only counts them."""

from collections import deque

from reference import rubiks_rectangle as reference

NAMES = {"A": "row exchange", "B": "right circular shift", "C": "middle clockwise rotation"}
MOVES = {
    "A": reference.row_exchange,
    "B": reference.right_circular_shift,
    "C": reference.middle_clockwise_rotation,
}


def routes():
    """The first shortest route to each configuration, as letters."""
    found = {reference.START: ""}
    queue = deque(found)
    while queue:
        configuration = queue.popleft()
        for letter, move in MOVES.items():
            if (neighbour := move(configuration)) not in found:
                found[neighbour] = found[configuration] + letter
                queue.append(neighbour)
    return found
