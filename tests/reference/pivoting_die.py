"""Pivoting die, the plain way: roll the die along one side of the spiral after another.

The spiral goes 1 cell right, 1 forwards, 2 left, 2 backwards, 3 right, 3 forwards, and so on.
"""


def roll_once(top, front, right, direction):
    """Return the new top, front and right, after the die rolls to the next cell."""
    bottom = 7 - top
    back = 7 - front
    left = 7 - right
    if direction == "right":
        return left, front, top
    elif direction == "forwards":
        return back, top, right
    elif direction == "left":
        return right, front, bottom
    else:
        return front, bottom, right


def orientation(cell):
    """Return the top, front and right of the die on the given cell."""
    top, front, right = 3, 2, 1
    steps_to_go = cell - 1
    side_length = 1
    while steps_to_go > 0:
        for direction in ["right", "forwards", "left", "backwards"]:
            steps = min(side_length, steps_to_go)
            # Four rolls the same way leave the die as it was, so only the rest are made.
            for _ in range(steps % 4):
                top, front, right = roll_once(top, front, right, direction)
            steps_to_go -= steps
            if direction == "forwards" or direction == "backwards":
                side_length += 1
    return top, front, right


def read_goal():
    """Ask until the answer is a whole number of at least 1."""
    while True:
        answer = input("Enter the desired goal cell number: ")
        if answer.isdecimal() and int(answer) >= 1:
            return int(answer)
        print("Incorrect value, try again")


def main():
    goal = read_goal()
    top, front, right = orientation(goal)
    print(f"On cell {goal}, {top} is at the top, {front} at the front, and {right} on the right.")


if __name__ == "__main__":
    main()
