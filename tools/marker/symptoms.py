"""Tell which wrong outputs one bug would explain, by the first line in which each goes wrong.

Cases are one block where they have:

- the same sentence with a wrong value, such as any wrong face of the die;
- a wrong score or wrong winners, or a wrong roll or a wrong `Ok, done.`;
- the same typo in a sentence, whatever its values, or any typo in a prompt;
- an answer that is wrongly taken, whatever comes of it, or one that is wrongly refused;
- an unexpected line that starts with the same word, or with none, as a debug line does;
- the same exception on the same line;
- a wrong result in the same Wordle task, or for the same arguments.
"""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from marker.explain import shared_length
from transcripts import split_prompt

Symptom = tuple[str, ...]  # its kind, then particulars. Cases that share one are one block

MAX_LINE = 200  # characters that are looked at
LEAST_LIKENESS = 0.6  # of a sentence with a typo to the right one
WRONG_VALUE = "wrong value"
WRONG_ROLL_OR_SCORE: Symptom = (WRONG_VALUE, "The")  # both of those sentences open so
WRONGLY_TAKEN: Symptom = ("wrongly taken",)
WRONGLY_REFUSED: Symptom = ("wrongly refused",)
# Cases that share a symptom of another kind only look alike, and may have causes of their own.
OF_ONE_CAUSE = {"typo", "same line", "crash", "quit", "returned"}
REFUSAL = re.compile(r"Incorrect |That is not possible")
DONE = re.compile(r"Ok, done")
SEQUEL = re.compile(r"On cell |\d+ steps? |The highest score |No word |The roll is")
WINNERS = re.compile(r"The highest scoring (word is|words are, in) ")
LISTED_WORD = re.compile(r"    [a-z']+")
HAND = r"(?i:\w+ of a kind|full house|straight|(?:one|two) pair|bust)"
NUMBER_OR_FACE = r"(?:-?\d+(?:\.\d+)?|Ace|King|Queen|Jack)"
VALUE = re.compile(
    rf"{NUMBER_OR_FACE}(?: {NUMBER_OR_FACE})*"
    rf"|{HAND}(?: *(?=:|$))?"
    r"|(?:(?<=word is )|(?<=^    ))[a-z']+"
)


def masked(line: str) -> str:
    """The line with a # for each value that depends on the case."""
    return VALUE.sub("#", line)


def values(line: str, most: int | None = None) -> list[str]:
    """The words of the line's values. Their spacing and their capitals are wording."""
    return " ".join(VALUE.findall(line)[:most]).lower().split()


def opening(line: str, typed: str = "") -> str:
    """The start of the first word that is no value, and is not made of what was typed."""
    words = re.findall(r"[^\W\d]+", masked(line))
    return next((word[:4] for word in words if not set(word) <= set(typed)), "")


def of_misjudgement(right: str, wrong: str) -> list[Symptom]:
    """The symptoms where an answer got another of the dialogue's replies than was due."""
    if REFUSAL.match(right) and (SEQUEL.match(wrong) or DONE.match(wrong)):
        return [WRONGLY_TAKEN]
    if REFUSAL.match(wrong) and (SEQUEL.match(right) or DONE.match(right)):
        return [WRONGLY_REFUSED]
    if SEQUEL.match(right) and DONE.match(wrong):  # taken for the whole hand, or too many are kept
        return [WRONGLY_TAKEN, WRONG_ROLL_OR_SCORE]
    return [WRONG_ROLL_OR_SCORE] if DONE.match(right) and SEQUEL.match(wrong) else []


def of_accident(expected: bytes, actual: bytes) -> list[Symptom]:
    """A run that breaks down where it should have refused an answer has not refused it."""
    due = expected[len(actual) :].decode(errors="replace")
    return [WRONGLY_TAKEN] if REFUSAL.match(due) else []


def of_failed_call(call: str) -> Symptom:
    """A later Wordle function hands its arguments on to an earlier one, and fails with it."""
    return ("arguments", call.partition("(")[2])


def of_wrong_output(expected: str, actual: str, typed: str) -> list[Symptom]:
    index = shared_length(expected, actual)
    start = expected.rfind("\n", 0, index) + 1
    prompt, _ = split_prompt(expected[start:])
    if index < start + len(prompt):
        return [("no prompt",) if index == start else ("typo", "prompt")]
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
    if misjudged := of_misjudgement(right, wrong):
        return misjudged
    right_wording, wrong_wording = masked(right), masked(wrong)
    is_alike = SequenceMatcher(None, right_wording, wrong_wording).ratio() >= LEAST_LIKENESS
    if not is_alike:  # a debug line, or another message than the one that was due
        openings = (opening(wrong), opening(wrong, typed))
        return [("same line", wrong), *(("other line", word) for word in openings)]
    place = shared_length(right_wording, wrong_wording)
    before = right_wording[:place]
    count = before.count("#")
    if values(right) != values(wrong) and values(right, count) != values(wrong, count):
        hands = re.findall(HAND, f"{right} {wrong}")  # a misnamed hand has a wrong share too
        return [(WRONG_VALUE, subject) for subject in (opening(right), *hands)]
    characters = sorted(line[place : place + 1] for line in (right_wording, wrong_wording))
    return [("typo", opening(right), before.rpartition(" ")[2], *characters)]
