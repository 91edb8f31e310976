from oracles import rectangle
from running import script_output

SCRIPT = "rubiks_rectangle.py"
PROMPT = "Input final configuration: "


def test_show_lists_each_move_with_its_rows(tmp_path):
    def rows(a, b, c, d, e, f, g, h):
        return f"    {a} {b} {c} {d}\n    {h} {g} {f} {e}\n"

    now = "12345678"
    expected = f"16 steps are needed to reach the final configuration.\nstart\n{rows(*now)}"
    for letter in rectangle.routes()["72154368"]:
        now = rectangle.MOVES[letter](now)
        expected += f"{rectangle.NAMES[letter]}\n{rows(*now)}"
    assert script_output(tmp_path, SCRIPT, "7215", "--show", "4368") == expected
    assert script_output(tmp_path, SCRIPT, "--show", typed="72154368\n") == PROMPT + expected
