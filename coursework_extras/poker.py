"""The options of poker_dice.py: long simulations, exact odds and advice."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from itertools import product

from coursework_extras.command_line import new_parser
from coursework_extras.poker_bulk import count_packed_hands, count_rolls
from poker_dice import FACES, dialogue, show_shares

EXAMPLES = """
  %(prog)s                                  play one game
  %(prog)s --simulate 100000 --odds         simulated beside exact
  %(prog)s --advise Ace Ace Queen Jack 10   what to keep"""


def show_odds(rolls: int | None) -> None:
    """Each hand's exact count and chance, beside its share of any simulated rolls."""
    exact = count_packed_hands(b"".join(map(bytes, product(range(6), repeat=5))))
    simulated = count_with_progress(rolls or 0)
    print(f"{'':15}  {f'of {6**5}':>7}   chance" + ("  simulated" if rolls else ""))
    for hand, count in exact.items():
        share = f"{simulated[hand] / rolls:11.2%}" if rolls else ""
        print(f"{hand:15}: {count:7}{count / 6**5:9.2%}{share}")


def count_with_progress(rolls: int) -> Counter[str]:
    due, line = time.monotonic() + 0.5, ""

    def show(done: int) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due, line = time.monotonic() + 0.2, f"{done:,} of {rolls:,} rolls ({done / rolls:.0%})"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    counts = count_rolls(rolls, show if os.isatty(2) else None)
    if line:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
    return counts


def run(arguments: list[str]) -> None:
    parser = new_parser("Play one game of poker dice, or study the odds.", EXAMPLES)
    parser.add_argument("--simulate", type=int, metavar="N", help="each hand's share of N rolls")
    parser.add_argument("--odds", action="store_true", help="each hand's exact count and chance")
    parser.add_argument("--advise", nargs="+", metavar="FACE", help="what to keep of five dice")
    parser.add_argument("--rolls", type=int, choices=(1, 2), help="rolls left (default: 2)")
    options = parser.parse_args(arguments)
    if options.advise:
        from coursework_extras.poker_advice import advise  # only here: fractions loads slowly

        faces = " ".join(options.advise).split()
        if len(faces) != 5 or not set(faces) <= set(FACES):
            parser.error(f"--advise takes five faces, each one of: {' '.join(FACES)}")
        if options.odds or options.simulate is not None:
            parser.error("--advise does not go with --odds or --simulate")
        advise(tuple(map(FACES.index, faces)), options.rolls or 2)
    elif options.rolls:
        parser.error("--rolls goes with --advise")
    elif options.simulate is not None and options.simulate < 1:
        parser.error("--simulate must be at least 1")
    elif options.odds:
        show_odds(options.simulate)
    elif options.simulate:
        show_shares(count_with_progress(options.simulate), options.simulate)
    else:
        dialogue()
