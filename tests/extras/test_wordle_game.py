import io
import random
import re
from collections import Counter
from importlib.util import find_spec

import pytest

import wordle
from coursework_extras.wordle.rules import absurdle_rule
from oracles.colouring import pattern
from reference import wordle as reference
from running import end_input, finish, script_output, terminal
from transcripts import ROOT

TURN = re.compile(r"^([a-z]{5})  ([Gy.]{5})  (\d+) words? left$", re.MULTILINE)
COLOUR = {"TERM": "xterm-256color"}


def play_at_terminal(folder, answers, secret, env):
    (folder / "secrets").write_text(secret)
    with terminal(folder, ROOT / "wordle.py", "--words", "secrets", env=env) as child:
        for answer in answers:
            child.expect(r"Guess \d+: ")
            child.sendline(answer)
        child.expect(r"Guess \d+: ")
        screen, status = end_input(child)
    assert status == 0
    assert screen.endswith(f": \nThe secret was {secret}.\n")
    return screen


def absurdle_clue(remaining, guess):
    sizes = Counter(pattern(secret, guess) for secret in remaining)
    clues = [clue for clue in sizes if sizes[clue] == max(sizes.values())]
    for mark in "Gy":
        fewest = min(clue.count(mark) for clue in clues)
        clues = [clue for clue in clues if clue.count(mark) == fewest]
    return min(clues, key=lambda clue: clue.replace(".", "0").replace("y", "1").replace("G", "2"))


def evil_clue(remaining, guess):
    return pattern(reference.ranked_evil(remaining, guess)[0], guess)


def test_a_win(play):
    assert play("adieu, CORNY\r,Phpht,never") == [
        "adieu  .....  1015 words left",
        "corny  .....  1 word left",
        "phpht  GGGGG  1 word left",
        "You win in 3 guesses.",
    ]


@pytest.mark.parametrize(
    ("answers", "options", "counts", "last_clue"),
    [
        ("horse,paint,muddy", [], [1203, 53, 3], ".y..."),
        ("terns", ["--absurdle"], [256], "....."),
        ("arson,plied,beech,fugue", ["--absurdle"], [260, 17, 1, 1], "GGGGG"),
    ],
)
def test_known_games(answers, options, counts, last_clue, play):
    turns = TURN.findall("\n".join(play(answers, *options)))
    assert [int(count) for _, _, count in turns] == counts
    assert turns[-1][1] == last_clue


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("options", "word_list", "rule"),
    [([], "wordle.txt", evil_clue), (["--absurdle"], "wordle_answers.txt", absurdle_clue)],
    ids=["evil", "absurdle"],
)
def test_random_games(options, word_list, rule, seed, secrets, capsys, monkeypatch):
    guesses = random.Random(seed).sample(secrets, 8)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(guesses)))
    assert wordle.main(options) == 0
    output = capsys.readouterr().out
    [secret] = re.findall(r"The secret was (\w+)\.", output)
    remaining = (ROOT / word_list).read_text().split()
    turns = TURN.findall(output)
    assert [guess for guess, _, _ in turns] == guesses
    for guess, clue, count in turns:
        assert clue == pattern(secret, guess) == rule(remaining, guess)
        remaining = [word for word in remaining if pattern(word, guess) == clue]
        assert int(count) == len(remaining)


def test_absurdle_ties_on_small_lists():
    rng = random.Random(8)
    for _ in range(300):
        guess, *words = ["".join(rng.choices("abcd", k=5)) for _ in range(5)]
        assert absurdle_rule(words, guess).clue == absurdle_clue(words, guess)


def test_equal_scores_with_different_clues_are_not_merged(play):
    assert play("crane", secrets="cxxxx xrxxx")[0].endswith("  1 word left")


def test_refusals_cost_no_turn(play):
    assert play("cat,,zzzzz,\x1b[31m,caf\xe9s,adieu,ADIEU,qqqqq", secrets="qqqqq") == [
        "A guess has five letters, not 3.",
        "A guess has five letters, not 0.",
        "'zzzzz' is not in the word list.",
        "'\\x1b[31m' is not in the word list.",
        "'caf\\xe9s' is not in the word list.",
        "adieu  .....  1 word left",
        "You have already guessed 'adieu'.",
        "qqqqq  GGGGG  1 word left",
        "You win in 2 guesses.",
    ]


def test_hard_mode(play):
    assert play("cecum,candy,occur,comic,cynic", "--hard", secrets="cynic") == [
        "cecum  G.y..  1 word left",
        "Hard mode: use 'c' at least 2 times.",
        "Hard mode: letter 1 must be 'c'.",
        "comic  G..GG  1 word left",
        "cynic  GGGGG  1 word left",
        "You win in 3 guesses.",
    ]
    assert play("cecum,candy", secrets="cynic")[1] == "candy  G.G.y  1 word left"


def test_hard_mode_goes_by_the_earliest_clue_that_a_guess_breaks(play):
    lines = play("pinky,tonic,fuzzy", "--hard", secrets="conic")
    assert lines[1:3] == ["tonic  .GGGG  1 word left", "Hard mode: use 'i' at least 1 time."]


@pytest.mark.parametrize(
    ("name", "options"), [("wordle.txt", []), ("wordle_answers.txt", ["--absurdle"])]
)
def test_a_list_in_the_working_directory_comes_first(name, options, play, tmp_path):
    (tmp_path / name).write_text("qqqqq\n")
    assert play("qqqqq", *options) == ["qqqqq  GGGGG  1 word left", "You win in 1 guess."]


def test_undo_restores_the_secrets_the_guess_and_the_rules(play):
    assert play("undo,cecum,UNDO,candy,undo,cynic", "--hard", secrets="cynic") == [
        "There is nothing to undo.",
        "cecum  G.y..  1 word left",
        "Took back 'cecum'.",
        "candy  G.G.y  1 word left",
        "Took back 'candy'.",
        "cynic  GGGGG  1 word left",
        "You win in 1 guess.",
    ]
    assert play("adieu,undo,horse,undo,adieu")[2:5:2] == [
        "horse  .....  1203 words left",
        "adieu  .....  1015 words left",
    ]


def test_hints_and_the_revealed_secret_fit_the_clues(play, secrets):
    _, hint, reveal = play("adieu,hint,quit,corny")
    words = [*hint.split()[2:], reveal.split()[-1].rstrip(".")]
    assert len(words) == 6
    assert all(word in secrets and pattern(word, "adieu") == "....." for word in words)


def test_exit_is_quit(play):
    assert play("adieu, EXIT,corny") == play("adieu,quit") != play("adieu,exit?")


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ("", "Default rule, 12972 secrets."),
        ("--absurdle --hard --challenge fugue", "Absurdle's rule, hard mode, 2315 secrets."),
        ("--perfect", "Perfect rule, 2315 secrets. No win takes fewer than 5 guesses."),
        (
            "--perfect --all-words",
            "Perfect rule, 12972 secrets. No win takes fewer than 6 guesses.",
        ),
        ("--perfect --words mine", "Perfect rule, 1 secret."),
    ],
)
def test_the_second_line_says_which_game_it_is_where_a_board_is_shown(options, line, tmp_path):
    (tmp_path / "mine").write_text("float")
    with terminal(tmp_path, ROOT / "wordle.py", *options.split()) as child:
        child.expect_exact("Guess 1: ")
        child.sendline("exit")
        assert finish(child)[0].splitlines()[1] == line
    assert " rule" not in script_output(tmp_path, "wordle.py", *options.split())


def test_help_explains_repeated_letters(play):
    assert "A repeated letter" in "\n".join(play("help"))


def test_words_as_arguments_are_looked_up(play):
    assert script_output(ROOT, "wordle.py", "abbey", "ZIPPY") == "abbey: whizz\nzippy: chuff\n"
    assert play("", "abbey", "mummy", secrets="stale least") == ["mummy: least stale"]


def test_colour_at_a_terminal_and_a_key_keeps_its_knowledge(tmp_path):
    screen = play_at_terminal(tmp_path, ["balsa"], "float", COLOUR)
    yellow_a, grey_a = "\x1b[30;43m(A)\x1b[0m", "\x1b[97;100m A \x1b[0m"
    [tiles] = [line for line in screen.splitlines() if " B " in line]
    [keys] = [line for line in screen.splitlines() if " H  J  K " in line]
    assert yellow_a in tiles
    assert tiles.endswith(grey_a)
    assert keys.strip().startswith(yellow_a)


def test_a_letter_in_the_right_place_is_green(tmp_path):
    screen = play_at_terminal(tmp_path, ["bloat"], "float", COLOUR)
    assert screen.count("\x1b[30;42m[L]\x1b[0m") == 2  # its tile and its key


def test_a_key_stays_right_until_that_guess_is_undone(tmp_path):
    screen = play_at_terminal(tmp_path, ["balsa", "bloat", "adieu", "undo", "undo"], "float", {})
    keys = [line.strip()[:3] for line in screen.splitlines() if " H  J  K " in line]
    assert keys == ["(A)", "[A]", "[A]", "[A]", "(A)"]


@pytest.mark.parametrize(
    "env", [{"TERM": "dumb"}, {**COLOUR, "NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}]
)
def test_plain_terminals_get_the_same_game_without_escape_codes(env, tmp_path):
    answers = ["balsa", "help", "bloat"]
    coloured = play_at_terminal(tmp_path, answers, "float", COLOUR)
    plain = play_at_terminal(tmp_path, answers, "float", env)
    assert plain.isascii()
    assert "\x1b" not in plain
    assert plain.split() == re.sub(r"\x1b\[[\d;]*m", "", coloured).split()


@pytest.mark.parametrize(
    ("rule", "guesses"),
    [
        ([], "adieu,corny,phpht"),
        (["--absurdle"], "arson,plied,beech,fugue"),
        (["--perfect"], "raise,blond,dumpy,aback,thump"),
    ],
)
def test_a_challenge_leaves_the_clues_as_they_are(rule, guesses, play):
    word = guesses[-5:]
    first, *rest = play(guesses, *rule, "--challenge", word.upper())
    assert first == f"Challenge: steer the game to '{word}'."
    assert rest == play(guesses, *rule)


def test_only_the_challenge_wins_and_a_guess_that_rules_it_out_can_be_undone(play):
    ruled_out = "The guess 'cynic' rules out 'cynic'. Type undo to go back."
    moves = "cynic,float,undo,undo,float,cynic"
    assert play(moves, "--challenge", "cynic", secrets="cynic float")[1:] == [
        "cynic  .....  1 word left",
        ruled_out,
        "float  GGGGG  1 word left",
        ruled_out,
        "Took back 'float'.",
        ruled_out,
        "Took back 'cynic'.",
        "float  .....  1 word left",
        "cynic  GGGGG  1 word left",
        "You win in 2 guesses.",
    ]


def test_no_slur_is_offered_while_another_word_fits(play):
    assert play("catch,hint")[0] == "catch  .....  4293 words left"
    assert "kikes" not in play("catch,hint")[1]
    assert play("hint,quit", secrets="dagos gypsy kikes zebus") == [
        "Possible secrets: zebus",
        "The secret was zebus.",
    ]
    assert play("hint,quit", secrets="kikes") == [
        "Possible secrets: kikes",
        "The secret was kikes.",
    ]


def screen_after(answers, folder, *options):
    with terminal(folder, ROOT / "wordle.py", *options) as child:
        for answer in answers.split():
            child.expect(r"Guess \d+: ")
            child.sendline(answer)
        return finish(child)[0]


def test_where_a_board_is_shown_the_last_slurs_are_starred(play, tmp_path):
    word = play("crane,moist,blush,quit")[-1].split()[-1].rstrip(".")
    screen = screen_after("crane moist blush hint undo blush quit", tmp_path)
    assert screen.count("\nOnly slurs are left. Type undo to go back.\nGuess 4: ") == 2
    assert screen.count("slurs") == 2
    assert f"Possible secrets: {word[0]}****\n" in screen
    assert screen.endswith(f"The secret was {word[0]}****.\n")
    assert word not in screen
    assert TURN.findall(screen)[:3] == TURN.findall("\n".join(play("crane,moist,blush")))


@pytest.mark.parametrize(
    ("secrets", "lines"), [("dagos", ["Only slurs are left."]), ("dagos\nzebus", [])]
)
def test_undo_is_not_advised_before_a_guess_or_after_a_win(secrets, lines, tmp_path):
    (tmp_path / "mine").write_text(secrets)
    screen = screen_after("dagos" if lines else "quit", tmp_path, "--words", "mine")
    assert [line for line in screen.splitlines() if "slurs" in line or "*" in line] == lines


def test_a_hint_prefers_the_original_answers(play, answers, tmp_path):
    hinted = play("catch,hint")[1].split()[2:]
    assert len(set(hinted) & set(answers)) == 5
    mixed = "aahed aalii aargh aarti abaca abaci zebra zonal"
    hinted = play("hint", secrets=mixed)[0].split()[2:]
    assert (len(set(hinted)), hinted[-2:]) == (5, ["zebra", "zonal"])
    (tmp_path / "wordle_answers.txt").symlink_to("nowhere")
    assert len(play("hint", secrets=mixed)[0].split()[2:]) == 5


@pytest.mark.skipif(not find_spec("readline"), reason="this Python has no readline")
def test_arrow_keys_and_history(tmp_path):
    left, up = "\x1b[D", "\x1b[A"
    screen = play_at_terminal(tmp_path, [f"crne{left}{left}a", up], "float", COLOUR)
    assert "crane  ..y..  1 word left" in screen
    assert "You have already guessed 'crane'." in screen


def test_without_readline_the_prompt_is_still_on_standard_output():
    code = "import os, sys, wordle; sys.modules['readline'] = None; os.close(2); wordle.main([])"
    with terminal(ROOT, "-c", code, timeout=10) as child:
        child.expect_exact("Guess 1: ")
        child.sendline("quit")
        assert finish(child)[0].endswith("Guess 1: quit\nThe secret was aahed.\n")
