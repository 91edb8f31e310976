"""Tell which wrong outputs one bug would explain, by the first line in which each goes wrong."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from marker.explain import shared_length
from transcripts import split_prompt

Symptom = tuple[str, ...]  # its kind, then particulars. Cases that share one fail in the same way

MAX_LINE = 200  # characters that are looked at
LEAST_LIKENESS = 0.6  # of a sentence with a typo to the right one
WRONG_VALUE = "wrong value"
WRONG_ROLL_OR_SCORE: Symptom = (WRONG_VALUE, "The")  # both of those sentences open so
MISJUDGED: Symptom = ("misjudged answer",)  # a wrong one is taken, or a right one is not
JUDGEMENT = re.compile(r"Incorrect |That is not possible|Ok, done")
SEQUEL = re.compile(r"On cell |\d+ steps? |The highest score |No word |The roll is")
WINNERS = re.compile(r"The highest scoring (word is|words are, in) ")
LISTED_WORD = re.compile(r"    [a-z']+")
HAND = r"(?i:\w+ of a kind|full house|straight|(?:one|two) pair|bust)"
NUMBER_OR_FACE = r"(?:-?\d+(?:\.\d+)?|Ace|King|Queen|Jack)"
VALUE = re.compile(
    rf"{NUMBER_OR_FACE}(?: {NUMBER_OR_FACE})*"
    rf"|{HAND} *(?=:|$)"
    r"|(?:(?<=word is )|(?<=^    ))[a-z']+"
)


def masked(line: str) -> str:
    """The line with a # for each value that depends on the case."""
    return VALUE.sub("#", line)


def opening(line: str, typed: str = "") -> str:
    """The start of the first word that is no value, and is not made of what was typed."""
    words = re.findall(r"[^\W\d]+", masked(line))
    return next((word[:4] for word in words if not set(word) <= set(typed)), "")


def is_misjudgement(right: str, wrong: str) -> bool:
    """Whether an answer got another of the dialogue's replies than the one that was due."""
    judgements = [match[0] for line in (right, wrong) if (match := JUDGEMENT.match(line))]
    if len(judgements) == 2:
        return judgements[0] != judgements[1]
    return len(judgements) == 1 and bool(SEQUEL.match(right) or SEQUEL.match(wrong))


def of_accident(expected: bytes, actual: bytes) -> list[Symptom]:
    """A run that breaks down where it should have refused an answer has taken that answer."""
    return [MISJUDGED] if JUDGEMENT.match(expected[len(actual) :].decode(errors="replace")) else []


def of_failed_call(call: str) -> Symptom:
    """A later Wordle function hands its arguments on to an earlier one, and fails with it."""
    return ("arguments", call.partition("(")[2])


def of_wrong_output(expected: str, actual: str, typed: str) -> list[Symptom]:
    index = shared_length(expected, actual)
    start = expected.rfind("\n", 0, index) + 1
    prompt, _ = split_prompt(expected[start:])
    if index < start + len(prompt):
        return [("prompt", "missing" if index == start else "typo")]
    start += len(prompt)
    right, wrong = (
        text[start : start + MAX_LINE].partition("\n")[0] for text in (expected, actual)
    )
    if (right or wrong) and all(LISTED_WORD.fullmatch(line) for line in (right, wrong) if line):
        return [WRONG_ROLL_OR_SCORE]  # a wrong value for a letter may change only the winners
    if len({match[1] for line in (right, wrong) if (match := WINNERS.match(line))}) == 2:
        return [WRONG_ROLL_OR_SCORE]
    if start == len(actual):
        return [("no more output",)]
    if is_misjudgement(right, wrong):
        keeps_other_dice = {opening(right), opening(wrong)} == {"The", "Ok"}
        return [MISJUDGED, WRONG_ROLL_OR_SCORE] if keeps_other_dice else [MISJUDGED]
    right_wording, wrong_wording = masked(right), masked(wrong)
    is_alike = SequenceMatcher(None, right_wording, wrong_wording).ratio() >= LEAST_LIKENESS
    if not is_alike:  # a debug line, or another message than the one that was due
        return [("other line", opening(wrong)), ("other line", opening(wrong, typed))]
    place = shared_length(right_wording, wrong_wording)
    before = right_wording[:place]
    values = [VALUE.findall(line)[: before.count("#")] for line in (right, wrong)]
    if [value.strip() for value in values[0]] != [value.strip() for value in values[1]]:
        hands = re.findall(HAND, f"{right} {wrong}")  # a misnamed hand has a wrong share too
        return [(WRONG_VALUE, subject) for subject in (opening(right), *hands)]
    characters = sorted(line[place : place + 1] for line in (right_wording, wrong_wording))
    return [("typo", opening(right), before.rpartition(" ")[2], *characters)]
