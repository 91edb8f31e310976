"""A correct die: a table of tips, and whatever int() reads."""

HEADINGS = ("right", "forwards", "left", "backwards")


def tip(die, heading):
    top, front, right = die
    return {
        "right": (7 - right, front, top),
        "forwards": (7 - front, top, right),
        "left": (right, front, 7 - top),
        "backwards": (front, 7 - top, right),
    }[heading]


def orientation(cell):
    die = (3, 2, 1)
    remaining, side = cell - 1, 0
    while remaining > 0:
        length = min(side // 2 + 1, remaining)
        for _ in range(length % 4):
            die = tip(die, HEADINGS[side % 4])
        remaining, side = remaining - length, side + 1
    return die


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
