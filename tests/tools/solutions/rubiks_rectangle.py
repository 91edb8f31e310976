"""A correct rectangle: a queue, and whole routes in place of a count."""

import sys
from collections import deque


def moved(configuration):
    a, b, c, d, e, f, g, h = configuration
    return {
        "A": h + g + f + e + d + c + b + a,
        "B": d + a + b + c + f + g + h + e,
        "C": a + g + b + d + e + c + f + h,
    }


def routes(goal):
    """The first shortest route to each configuration, as letters; stops early at a goal."""
    found = {"12345678": ""}
    queue = deque(found)
    while queue and goal not in found:
        configuration = queue.popleft()
        for letter, neighbour in moved(configuration).items():
            if neighbour not in found:
                found[neighbour] = found[configuration] + letter
                queue.append(neighbour)
    return found


if __name__ == "__main__":
    goal = "".join(input("Input final configuration: ").split())
    if sorted(goal) != list("12345678"):
        print("Incorrect configuration, giving up...")
        sys.exit()
    steps = len(routes(goal)[goal])
    if steps <= 1:
        print(steps, "step is needed to reach the final configuration.")
    else:
        print(steps, "steps are needed to reach the final configuration.")
