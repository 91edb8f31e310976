"""Rubik's rectangle, the plain way: try one move, then two, then three, until the goal turns up.

A configuration is a string that reads the rectangle clockwise. This one is "abcdefgh":

    a b c d
    h g f e
"""

from collections import deque

START = "12345678"


def row_exchange(configuration):
    a, b, c, d, e, f, g, h = configuration
    return h + g + f + e + d + c + b + a


def right_circular_shift(configuration):
    a, b, c, d, e, f, g, h = configuration
    return d + a + b + c + f + g + h + e


def middle_clockwise_rotation(configuration):
    a, b, c, d, e, f, g, h = configuration
    return a + g + b + d + e + c + f + h


def fewest_steps(goal):
    """Return the least number of moves from START to the goal, by breadth-first search."""
    steps_to = {START: 0}
    queue = deque([START])  # configurations whose moves are still to be tried, nearest first
    while goal not in steps_to:
        configuration = queue.popleft()
        for move in [row_exchange, right_circular_shift, middle_clockwise_rotation]:
            result = move(configuration)
            if result not in steps_to:
                steps_to[result] = steps_to[configuration] + 1
                queue.append(result)
    return steps_to[goal]


def main():
    answer = input("Input final configuration: ")
    goal = "".join(answer.split())  # without its whitespace
    if sorted(goal) != sorted(START):
        print("Incorrect configuration, giving up...")
        return
    steps = fewest_steps(goal)
    if steps <= 1:
        print(steps, "step is needed to reach the final configuration.")
    else:
        print(steps, "steps are needed to reach the final configuration.")


if __name__ == "__main__":
    main()
