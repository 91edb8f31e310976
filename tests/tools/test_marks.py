"""Marks are in proportion to what works, and full only where every case passed."""

import csv
from dataclasses import replace
from statistics import mean
from threading import Event

import pytest

from faults import LATER_ROLL, REFERENCES
from marker.course_cases import parse
from marker.judge import Result, judge
from marker.weights import mark_for, parts, worth_of_parts
from marking_helpers import (
    CASES,
    CASES_OF,
    DIE,
    POKER,
    REAL_MARK,
    RECTANGLE,
    WORDLE,
    WORDS,
    edited,
    file_of,
    mark,
    put,
)

FULL_STOP_LATER = """        dice = roll_the_rest(kept)
        print("The roll is:", *dice)
        print(f"It is a {hand_name(dice)}.")"""

# A flaw in a reference, and what the course's own weights give it.
FLAWED = {
    "no search": (RECTANGLE, "= fewest_steps(goal)", "= int(goal != START)", 0.70),
    "never step is": (RECTANGLE, "steps <= 1", "False", 2.30),
    "Ok done": (POKER, "Ok, done.", "Ok done.", 2.35),
    "a full stop on later rolls": (POKER, LATER_ROLL, FULL_STOP_LATER, 2.25),
    "no full stop after the score": (WORDS, "{best_score}.", "{best_score}", 1.30),
    "no list": (WORDS, "wordsEn.txt", "words.txt", 0.10),
}


def test_flawed_scripts_get_about_what_the_course_gives_them(tmp_path):
    for name, (script, right, wrong, _) in FLAWED.items():
        put(tmp_path / name / script, edited(REFERENCES / script, (right, wrong)))
    mark(tmp_path, *FLAWED, "--course", "unsw", "--csv", "marks.csv", marker=REAL_MARK)
    with open(tmp_path / "marks.csv", newline="") as file:
        ours = {row["folder"]: float(row["total"]) for row in csv.DictReader(file)}
    distances = [abs(ours[name] - courses) for name, (*_, courses) in FLAWED.items()]
    assert mean(distances) <= 0.2, ours
    assert max(distances) <= 0.5, ours


@pytest.mark.parametrize(
    ("script", "worth"),
    [
        (DIE, {"cells of up to 8 digits": 1.7, "larger cells": 0.5, "asking again": 0.3}),
        (RECTANGLE, {"two moves or more": 1.7, "one move or none": 0.3, "refusals": 0.5}),
        (WORDS, {"answers": 2.2, "refusals": 0.3}),
        (POKER, {"play": 1.5, "simulate": 1.0}),
    ],
)
def test_a_part_has_its_worth_however_many_cases_it_has(script, worth):
    one_each = list({case.part: case for case in CASES_OF[script]}.values())
    assert worth_of_parts(CASES_OF[script]) == pytest.approx(worth)
    assert worth_of_parts(one_each) == pytest.approx(worth)


@pytest.mark.parametrize(
    ("script", "name", "part"),
    [
        (DIE, "a cell of 8 digits", "cells of up to 8 digits"),
        (DIE, "a cell of 9 digits, in time", "larger cells"),
        (DIE, "a sum is no cell number", "asking again"),
        (RECTANGLE, "documented: '12345678'", "one move or none"),
        (RECTANGLE, "one shift is '1 step is'", "one move or none"),
        (RECTANGLE, "two moves are '2 steps are'", "two moves or more"),
        (RECTANGLE, "7 digits", "refusals"),
        (WORDS, "documented: 'zz zz zz'", "answers"),
    ],
)
def test_the_part_that_a_case_counts_for(script, name, part):
    assert [case.part for case in CASES_OF[script] if case.name == name] == [part]


@pytest.mark.parametrize(
    ("output", "ending", "share"),
    [
        ("a\nb\nc\nd\n", "", 1),
        ("a\nB\nc\nd\n", "", 3 / 4),
        ("a\nb\nc\nd", "", 3 / 4),
        ("a\nb\n", "", 2 / 4),
        ("b\nc\nd\n", "", 0),
        ("a\rb\nb\nc\nd\n", "", 3 / 4),
        ("a\nb\nc\nd\n" * 2, "", 4 / 8),
        ("a\nb\nc\nd\n", "exit(3)", 1),
        ("a\nb\nc\nd\n", "1 / 0", 4 / 5),
        ("a\nb\nc\nd\n", "while True: pass", 4 / 5),
        ("a\nb\n", "1 / 0", 2 / 4),
        ("", "1 / 0", 0),
    ],
)
def test_a_case_earns_the_share_of_its_lines_that_are_in_place(output, ending, share, tmp_path):
    [case] = parse(file_of(f"python3 {DIE}", "a\nb\nc\nd\n"), "")
    put(tmp_path / DIE, f"print({output!r}, end='')\n{ending}")
    assert judge(case, tmp_path / DIE, 0.5, Event()).share == share


def test_a_wordle_case_is_all_or_nothing(tmp_path):
    put(tmp_path / WORDLE, "def removeN(xs, elem, n): return [1, 3, 2, 1]")  # right for one of two
    command = "python3 -c 'import wordle; print(1); print(2)'"
    [courses] = parse(file_of(command, "1\n3\n"), "")
    for case in (CASES[WORDLE, "removeN"], courses):
        assert judge(case, tmp_path / WORDLE, 30, Event()).share == 0


@pytest.mark.parametrize(("script", "most"), [(POKER, 2.49), (WORDS, 2.49), (WORDLE, 6.99)])
def test_no_rounding_brings_a_wrong_script_to_full_marks(script, most):
    results = [Result(case, "pass", share=1) for case in CASES_OF[script] * 100]
    results[0] = replace(results[0], verdict="wrong output", share=0.99)
    assert mark_for(results) == most
    assert sum(f"{part.earned:.2f}" != f"{part.worth:.2f}" for part in parts(results)) == 1
