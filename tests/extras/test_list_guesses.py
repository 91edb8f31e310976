"""The list reader's guesses, by their own examples."""

import doctest
from importlib import import_module

import pytest

from transcripts import ROOT

NAMES = sorted(path.stem for path in ROOT.glob("coursework_extras/word_lists/*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_the_examples_hold(name):
    assert doctest.testmod(import_module(f"coursework_extras.word_lists.{name}")).failed == 0
