"""Bugs of thought, as students have them, each written into a reference."""

from marking_helpers import DIE, POKER, RECTANGLE, WORDLE, WORDS, edited
from transcripts import ROOT

REFERENCES = ROOT / "tests" / "reference"

# Pieces of the references that several faults replace.
CELL = "answer.isdecimal() and int(answer) >= 1:\n            return int(answer)"
TIPS = "range(steps % 4)"
DIGITS = "sorted(goal) != sorted(START)"
SPLIT = "answer.split()"
LETTER = "letter not in ascii_lowercase"
LENGTH = "3 <= len(letters) <= 10"
ALL = 'answer == "all" or answer == "All"'
POSSIBLE = "if can_keep(wanted, dice):"
DONE = "len(kept) == 5"
LATER_ROLL = "        dice = roll_the_rest(kept)\n        show(dice)"
STRAIGHT = '"Ace" not in dice or "9" not in dice'
READING = "file.read().decode().lower().split()"
USING_UP = "removeN(pool, letter, 1)"
EVIL = "evil_secrets = evil(secrets, word)"
CAUGHT = "except (OSError, ValueError, HTTPException):"
BEST = "return [secret for secret in evil_secrets if rank(frqs, secret) == best_rank]"


def cell_read_as(test, value):
    return f"{test}:\n            return {value}"


# What a piece of the reference becomes, and the cases that must then fail.
FAULTS = {
    "die: a long side is one tip too long": (
        DIE, "min(side_length,", "min(side_length + (side_length == 76),",
        ["just before a back right corner", "on a front left corner"],
    ),
    "die: the tip onto a corner is lost": (
        DIE, TIPS, "range((steps - (steps_to_go == side_length)) % 4)",
        ["on a back right corner", "on a front right corner", "on a front left corner",
         "on a back left corner"],
    ),
    "die: the tip after a corner is lost": (
        DIE, TIPS, "range(steps % 4 * (steps_to_go > 1))",
        ["just after a back right corner", "just after a front right corner",
         "just after a front left corner", "just after a back left corner"],
    ),
    "die: it turns before a corner": (
        DIE, TIPS, "range((steps - (steps_to_go == side_length - 1)) % 4)",
        ["just before a back right corner", "just before a front right corner",
         "just before a front left corner", "just before a back left corner"],
    ),
    "die: the sides stop growing": (
        DIE, "side_length += 1", "side_length = min(side_length + 1, 500)",
        ["a cell of 6 digits", "a cell of 7 digits", "a cell of 8 digits",
         "a cell of 9 digits, in time"],
    ),
    "die: digits at the start are enough": (
        DIE, CELL, cell_read_as("m := __import__('re').match(r'[1-9]\\d*(?![\\d. ])', answer)",
                                "int(m[0])"),
        ["a letter before, among or after the digits", "a mark before, among or after the digits"],
    ),
    "die: the answer is evaluated": (
        DIE, CELL, cell_read_as("answer.replace('+', '').isdigit() and eval(answer)",
                                "eval(answer)"),
        ["a sum is no cell number"],
    ),
    "die: a whole float will do": (
        DIE, CELL, cell_read_as("answer.replace('.0', '').isdigit() and float(answer)",
                                "int(float(answer))"),
        ["a decimal point, even in a whole number"],
    ),
    "die: commas are dropped": (
        DIE, 'number: ")', 'number: ").replace(",", "")',
        ["a mark before, among or after the digits"],
    ),
    "die: five tries at most": (
        DIE, "    while True:", "    for tries in range(6):\n        if tries == 5: exit()",
        ["a number below 1 is asked again, before and after a word"],
    ),
    "rectangle: 1 steps are": (RECTANGLE, "steps <= 1", "steps == 0", ["one shift is '1 step is'"]),
    "rectangle: the start is known only without spaces": (
        RECTANGLE, "steps <= 1", "steps == 1 or answer == START",
        ["the start with spaces is still '0 step is'"],
    ),
    "rectangle: any eight digits": (
        RECTANGLE, DIGITS, "len(goal) != 8 or not goal.isdigit()", ["a repeated digit"],
    ),
    "rectangle: too few digits": (
        RECTANGLE, DIGITS, "not set(goal) <= set(START)", ["6 digits", "7 digits", "an empty line"],
    ),
    "rectangle: too many digits": (
        RECTANGLE, ".split())", ".split())[:8]",
        ["9 digits, one of them repeated", "9 digits, from 1 to 9",
         "a letter after the eight digits", "a 0 after the eight digits, apart from them"],
    ),
    "rectangle: digits are taken for granted": (
        RECTANGLE, DIGITS, f"not int(goal) or {DIGITS}",
        ["letters in place of digits", "a letter among the eight digits", "an empty line"],
    ),
    "rectangle: what int reads will do": (
        RECTANGLE, f"    if {DIGITS}",
        "    if __import__('re').fullmatch(r'[-+]?[\\d_]+', goal): goal = str(abs(int(goal)))\n"
        f"    if {DIGITS}",
        ["a 0 before the eight digits", "a plus sign before the eight digits",
         "a minus sign before the eight digits", "an underscore among the eight digits"],
    ),
    "rectangle: marks are skipped like spaces": (
        RECTANGLE, SPLIT, "filter(str.isalnum, answer)",
        ["commas between the digits", "a full stop after the eight digits"],
    ),
    "rectangle: only neighbours count as repeats": (
        RECTANGLE, DIGITS,
        "len(goal) != 8 or set(goal) - set(START) or any(a == b for a, b in zip(goal, goal[1:]))",
        ["a repeat whose two digits are far apart"],
    ),
    "rectangle: the sum will do": (
        RECTANGLE, DIGITS, "len(goal) != 8 or set(goal) - set(START) or sum(map(int, goal)) != 36",
        ["repeats that keep the sum at 36"],
    ),
    "rectangle: different digits with the right sum will do": (
        RECTANGLE, DIGITS,
        "not goal.isdigit() or not len(goal) == len(set(goal)) == 8 or sum(map(int, goal)) != 36",
        ["a 0 and a 9 in place of the 1 and the 8"],
    ),
    "rectangle: the product will do": (
        RECTANGLE, DIGITS,
        "len(goal) != 8 or set(goal) - set(START) or eval('*'.join(goal)) != 40320",
        ["repeats that keep the product at 40,320"],
    ),
    "rectangle: a repeat is a count of two": (
        RECTANGLE, DIGITS, "set(goal) != set(START) or 2 in map(goal.count, goal)",
        ["a digit three times, beside all the others"],
    ),
    "rectangle: only spaces are skipped": (
        RECTANGLE, SPLIT, 'answer.split(" ")', ["tabs between the digits"],
    ),
    "rectangle: whitespace only between digits": (
        RECTANGLE, DIGITS, f"answer != answer.strip() or {DIGITS}",
        ["spaces before, after and doubled", "tabs before, after and beside spaces"],
    ),
    "rectangle: the search gives up early": (
        RECTANGLE, "result not in steps_to:", "result not in steps_to and len(steps_to) < 37867:",
        ["a configuration 20 moves away", "a configuration 22 moves away"],
    ),
    "rectangle: the search stops at seven moves": (
        RECTANGLE, "return steps_to[goal]", "return min(steps_to[goal], 7)",
        [f"a configuration {moves} moves away" for moves in (8, 10, 12, 14, 17, 19)],
    ),
    "words: letters are reused": (
        WORDS, "unused.remove(letter)", "pass", ["a letter is not used more often than typed"],
    ),
    "words: a letter typed twice is endless": (
        WORDS, "unused.remove(letter)", "if letters.count(letter) == 1: unused.remove(letter)",
        ["a letter typed twice is not used three times"],
    ),
    "words: a letter counts at most twice": (
        WORDS, "list(letters)", "[c for n, c in enumerate(letters) if letters[:n].count(c) < 2]",
        ["the list's last word, which uses z three times"],
    ),
    "words: the last word is lost": (
        WORDS, "file.read().split()", "file.read().split()[:-1]",
        ["the list's last word, which uses z three times"],
    ),
    "words: a word has three letters at least": (
        WORDS, "if can_build(", "if len(word) != 2 and can_build(",
        ["ties are in alphabetical order, whatever their lengths"],
    ),
    "words: apostrophes are dropped": (
        WORDS, "file.read()", """file.read().replace("'", "")""", ["dont does not build don't"],
    ),
    "words: nine letters at most": (
        WORDS, "<= 10", "< 10", ["ten letters", "a word may use all ten letters"],
    ),
    "words: only different letters count towards ten": (
        WORDS, LENGTH, "3 <= len(letters) and len(set(letters)) <= 10",
        ["eleven letters with repeats"],
    ),
    "words: spaces count towards ten": (
        WORDS, "if not are_valid(", "if len(answer) > 13 or not are_valid(",
        ["spaces before, after and doubled do not count towards ten"],
    ),
    "words: only spaces are skipped": (
        WORDS, SPLIT, 'answer.split(" ")', ["a tab between the letters"],
    ),
    "words: all from a onwards is a letter": (
        WORDS, LETTER, 'letter < "a"',
        ["a tilde at the end", "a brace, which comes just after z, in the middle"],
    ),
    "words: what is no digit or capital is a letter": (
        WORDS, LETTER, "letter.isdigit() or letter.isupper()",
        ["an underscore among the letters", "commas between the letters", "a hyphen at the start"],
    ),
    "words: only the first letter's case is checked": (
        WORDS, LETTER, "not letter.isalpha() or letters[0].isupper()",
        ["a capital in the middle", "a capital at the end"],
    ),
    "words: the last character is not checked": (
        WORDS, "for letter in letters:", "for letter in letters[:-1]:",
        ["a full stop at the end", "a digit at the end, apart from the letters"],
    ),
    "words: ties in a set's order": (
        WORDS, "sorted(winners)", "list(set(winners))", ["ties are in alphabetical order"],
    ),
    "words: ties from the longest to the shortest": (
        WORDS, "sorted(winners)", "sorted(winners, key=len, reverse=True)",
        ["ties are in alphabetical order, whatever their lengths"],
    ),
    "poker: any number of a held face": (
        POKER, "wanted.count(face) > dice.count(face)", "face not in dice",
        ["keeping more of a face than is held"],
    ),
    "poker: all five by name only after the first roll": (
        POKER, DONE, f'kept is dice or {DONE} and which_roll == "second"',
        ["keeping all five by name after the second roll"],
    ),
    "poker: All only after the first roll": (
        POKER, ALL, f'{ALL} and which_roll == "second"', ["keeping some, then All"],
    ),
    "poker: all in any case": (
        POKER, ALL, 'answer.lower() == "all"',
        ["no word but all and All keeps everything, or nothing"],
    ),
    "poker: all among other words": (
        POKER, ALL, '{"all", "All"} & set(answer.split())', ["all stands alone"],
    ),
    "poker: any five words are the hand": (
        POKER, POSSIBLE, "if len(wanted) == 5 or can_keep(wanted, dice):",
        ["five faces that are not the hand"],
    ),
    "poker: the set of faces is the hand": (
        POKER, DONE, "set(kept) == set(dice)", ["each face of the hand once is not the whole hand"],
    ),
    "poker: words after the fifth are ignored": (
        POKER, SPLIT, f"{SPLIT}[:5]", ["the hand and one more"],
    ),
    "poker: the first word alone must be a face": (
        POKER, SPLIT, f"[w for n, w in enumerate({SPLIT}) if n == 0 or w in FACES]",
        ["a wrong word in each place of an answer"],
    ),
    "poker: a part of a face will do": (
        POKER, SPLIT, f"[next((f for f in FACES if w in f), w) for w in {SPLIT}]",
        ["a face is spelt in full, and exactly"],
    ),
    "poker: an empty answer keeps what was kept before": (
        POKER, "kept = choose_dice(dice, which_roll)",
        'kept = choose_dice(dice, which_roll) or (kept if which_roll == "third" else [])',
        ["keeping some, then none"],
    ),
    "poker: keeping none once keeps none again": (
        POKER, "kept = choose_dice(dice, which_roll)",
        'new = choose_dice(dice, which_roll); kept = new if which_roll == "second" or kept else []',
        ["keeping none, then some", "keeping none, then all"],
    ),
    "poker: a refused answer uses dice up": (
        POKER, '        print("That is not',
        '        dice = [die for die in dice if die != wanted[0]]\n        print("That is not',
        ["a refused answer takes nothing from the hand"],
    ),
    "poker: a refused answer is partly kept": (
        POKER, '        print("That is not possible, try again!")',
        '        print("That is not possible, try again!")\n'
        "        return choose_dice(dice, which_roll) or [w for w in wanted[:1] if w in dice]",
        ["a refused answer keeps nothing"],
    ),
    "poker: no high straight": (POKER, STRAIGHT, '"Ace" not in dice', ["Ace to 10 is a Straight"]),
    "poker: no low straight": (POKER, STRAIGHT, '"9" not in dice', ["King to 9 is a Straight"]),
    "poker: any five faces are a straight": (
        POKER, STRAIGHT, "True", ["Ace King Jack 10 9 is a Bust"],
    ),
    "poker: the odd die of four of a kind comes first": (
        POKER, "if 4 in counts:", "if dice[1:].count(dice[1]) == 4:",
        ["Four of a kind, with the odd die first and last"],
    ),
    "poker: Five of a kind ends the game": (
        POKER, DONE, f'{DONE} or hand_name(dice) == "Five of a kind"',
        ["Five of a kind does not end the game"],
    ),
    "poker: a draw after the last word": (
        POKER, 'print("Ok, done.")', 'print("Ok, done."); randint(0, 5)',
        ["play twice in a row, keeping all dice the first time"],
    ),
    "poker: a draw after the third roll": (
        POKER, "\n\ndef simulate", "    randint(0, 5)\n\ndef simulate",
        ["play twice in a row, with three rolls each"],
    ),
    "poker: a draw after simulating": (
        POKER, "    for hand in HANDS:", "    randint(0, 5)\n    for hand in HANDS:",
        ["simulate twice in a row"],
    ),
    "poker: it seeds on import": (
        POKER, "import randint", "import randint, seed; seed(0)",
        ["seed, then import, then play"],
    ),
    "poker: simulate counts the hands that were played": (
        POKER, "def simulate(n):\n    times_seen = dict.fromkeys(HANDS, 0)",
        "played, plain_show = [], show\n"
        "def show(dice): played.append(hand_name(dice)); plain_show(dice)\n"
        "def simulate(n):\n    times_seen = {hand: played.count(hand) for hand in HANDS}",
        ["simulate after play"],
    ),
    "poker: a long simulation is cut short": (
        POKER, "    times_seen = ", "    n = min(n, 100_000)\n    times_seen = ",
        ["200,000 simulated rolls"],
    ),
    "wordle: an error page is a list": (
        WORDLE, CAUGHT,
        "except __import__('urllib').error.HTTPError as page:\n"
        f"        return page.read().decode().split()\n    {CAUGHT}",
        ["a URL that gives 404"],
    ),
    "wordle: only URLError is caught": (
        WORDLE, CAUGHT, "except __import__('urllib').error.URLError:", ["a text that is no URL"],
    ),
    "wordle: the last line is taken to be empty": (
        WORDLE, READING, 'file.read().decode().split("\\n")[:-1]',
        ["another list, in its own order, with CRLF and no last line end"],
    ),
    "wordle: the list is sorted": (
        WORDLE, READING, f"sorted({READING})",
        ["another list, in its own order, with CRLF and no last line end"],
    ),
    "wordle: removeN removes before it counts": (
        WORDLE, "for _ in range(n):", "for _ in range(max(n, 1)):",
        ["removeN with 0 or an empty list"],
    ),
    "wordle: removeN removes from the list that it walks": (
        WORDLE, "for _ in range(n):\n        if elem in result:\n",
        "for x in result:\n        if x == elem and (n := n - 1) >= 0:\n",
        ["removeN on neighbours, and down to nothing"],
    ),
    "wordle: the pool has each letter once": (
        WORDLE, "    return letters", "    return list(dict.fromkeys(letters))",
        ["pool keeps repeats, and may be empty"],
    ),
    "wordle: Present removes every copy from the pool": (
        WORDLE, USING_UP, "removeN(pool, letter, 5)",
        ["a letter that the secret has twice is Present twice", "iscore with repeated letters"],
    ),
    "wordle: Present leaves the pool whole": (
        WORDLE, USING_UP, "pool", ["a letter is Present only as often as the secret has it"],
    ),
    "wordle: Correct uses up the pool too": (
        WORDLE, "tip = Correct", f"tip, pool = Correct, {USING_UP}",
        ["a Correct letter leaves its other copy Present"],
    ),
    "wordle: evil starts from 10": (
        WORDLE, "sys.maxsize", "10", ["evil where the lowest score is 10 or more"],
    ),
    "wordle: evil leaves the guess out": (
        WORDLE, "lowest(secrets, word, largest", "lowest(removeN(secrets, word, 1), word, largest",
        ["evil with the guess among the secrets"],
    ),
    "wordle: lowest forgets the new low": (
        WORDLE, "current = points", "current = points if not acc or points < 1 else current",
        ["lowest goes by the lowest score so far"],
    ),
    "wordle: frequencies divides by the course's total": (
        WORDLE, "len(all_letters)", "64860", ["frequencies of two words"],
    ),
    "wordle: frequencies keeps its counts between calls": (
        WORDLE, 'all_letters = "".join(secrets)',
        'seen = vars(frequencies).setdefault("seen", []); seen += secrets\n'
        '    all_letters = "".join(seen)',
        ["frequencies start afresh with each list"],
    ),
    "wordle: ranked_evil has a loop of its own, from 10": (
        WORDLE, EVIL, "evil_secrets = lowest(secrets, word, 10, [])",
        ["ranked_evil where the lowest score is 10 or more"],
    ),
    "wordle: ranked_evil counts only the evil words' letters": (
        WORDLE, EVIL, f"{EVIL}; frqs = frequencies(evil_secrets)",
        ["ranked_evil counts letters in all of the secrets that it is given"],
    ),
    "wordle: ranks are compared to three decimals": (
        WORDLE, "rank(frqs, secret) == best_rank", "round(rank(frqs, secret) - best_rank, 3) == 0",
        ["ranks that differ by only 0.0001 are no tie"],
    ),
    "wordle: ranked_evil keeps one word": (
        WORDLE, BEST, f"{BEST}[:1]", ["ranked_evil keeps every word of the highest rank"],
    ),
}  # fmt: skip


def faulty(fault):
    script, right, wrong, _ = FAULTS[fault]
    source = edited(REFERENCES / script, (right, wrong))
    compile(source, script, "exec")
    return source
