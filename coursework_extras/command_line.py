"""The look and manners that all five commands share."""

import os
from argparse import ArgumentParser, RawDescriptionHelpFormatter

SHIPPED_LISTS = ("wordsEn.txt", "wordle.txt", "wordle_answers.txt")


def new_parser(description: str, examples: str) -> ArgumentParser:
    return ArgumentParser(
        description=description,
        epilog=f"examples:{examples}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a new option must not make a working abbreviation ambiguous
    )


def chosen_list(name: str) -> str:
    """What --words reads: a shipped list's bare name finds it where no such file is at hand."""
    if name not in SHIPPED_LISTS or os.path.lexists(name):
        return name
    return os.path.join(os.path.dirname(os.path.dirname(os.path.realpath(__file__))), name)
