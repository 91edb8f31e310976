"""The map in a package's docstring has all of its files, in the order of their imports."""

import ast
import re

import pytest

from transcripts import ROOT


@pytest.mark.parametrize(
    ("package", "last"), [("coursework_extras/word_lists", ["reader"]), ("tools/marker", [])]
)
def test_a_file_imports_only_from_those_above_it(package, last):
    sources = {path.stem: path.read_text("utf-8") for path in (ROOT / package).glob("*.py")}
    in_order = [*re.findall(r"^    (\w+)\.py ", sources.pop("__init__"), re.MULTILINE), *last]
    assert sorted(in_order) == sorted(sources)
    for place, name in enumerate(in_order):
        for node in ast.walk(ast.parse(sources[name])):
            if isinstance(node, ast.ImportFrom):
                used = {node.module.rpartition(".")[2], *(alias.name for alias in node.names)}
                assert not used & set(in_order[place:]), name
