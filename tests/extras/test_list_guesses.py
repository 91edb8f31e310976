"""The list reader's guesses, by their own examples, and the order of its files."""

import ast
import doctest
import re
from importlib import import_module

import pytest

from coursework_extras import word_lists
from transcripts import ROOT

PACKAGE = ROOT / "coursework_extras" / "word_lists"
IN_ORDER = [*re.findall(r"^    (\w+)\.py ", word_lists.__doc__, re.MULTILINE), "reader"]


@pytest.mark.parametrize("name", IN_ORDER)
def test_the_examples_hold(name):
    assert doctest.testmod(import_module(f"{word_lists.__name__}.{name}")).failed == 0


def test_a_file_imports_only_from_those_above_it():
    assert sorted([*IN_ORDER, "__init__"]) == sorted(path.stem for path in PACKAGE.glob("*.py"))
    for place, name in enumerate(IN_ORDER):
        for node in ast.walk(ast.parse((PACKAGE / f"{name}.py").read_text())):
            if isinstance(node, ast.ImportFrom):
                used = {node.module.rpartition(".")[2], *(alias.name for alias in node.names)}
                assert not used & set(IN_ORDER[place:]), name
