"""Call Wordle's aux with the types that it was written for. The assignment names none.

The types are written into the case's statements, so the report and its commands show the very call
that was made.
"""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from marker.cases import Case, names_used, with_statements
from marker.runner import Runner

CONVERTERS = {"str": '"".join', "list": "list", "tuple": "tuple"}
# Their score is stopped at its first call of aux, so that no bug in aux can hide the types.
PROBE = """import contextlib, wordle
def show(function, *values):
    print("\\nthe types of", function, *(type(value).__name__ for value in values))
def aux(*arguments, **keywords):
    show("aux", *arguments, *keywords.values())
    raise SystemExit
with contextlib.suppress(Exception):
    show("pool", wordle.pool("chess", "caves"))
wordle.aux = aux
wordle.score("chess", "caves")
"""
TYPE = rf" ({'|'.join(CONVERTERS)})\b"
GIVEN_BY_POOL = re.compile(f"^the types of pool{TYPE}", re.MULTILINE)
PASSED_BY_SCORE = re.compile(f"^the types of aux{TYPE * 3}", re.MULTILINE)


class Types(NamedTuple):
    secret: str
    word: str
    pool: str


LISTS = Types("list", "list", "list")


def calls_aux(case: Case) -> bool:
    return case.compares_values and "aux" in names_used(case.statements)


def types_to_try(case: Case, run: Runner) -> tuple[Types | None, list[Types]]:
    """Those that their own score passes, where that is seen, and all that aux may be right for."""
    output = run(replace(case, arguments=("-c", PROBE))).stdout.decode(errors="replace")
    passed = PASSED_BY_SCORE.search(output)
    own = Types(*passed.groups()) if passed else None
    pools = [*GIVEN_BY_POOL.findall(output), "list"]
    usual = [Types(words, words, pool) for words in ("str", "list") for pool in pools]
    return own, list(dict.fromkeys([own, *usual] if own else usual))


def letters_of(node: ast.expr) -> list[str] | None:
    """Those of "cat" or of ["c", "a", "t"]. Any other expression has to run first."""
    try:
        value = ast.literal_eval(node)
    except ValueError:
        return None
    is_text = isinstance(value, (str, list, tuple)) and all(isinstance(x, str) for x in value)
    return list(value) if is_text else None


def converted(node: ast.expr, type_name: str) -> str:
    """The source of an argument, as that type."""
    letters = letters_of(node)
    if letters is None or type_name == "tuple":
        return f"{CONVERTERS[type_name]}({ast.unparse(node)})"
    return json.dumps("".join(letters) if type_name == "str" else letters, ensure_ascii=False)


def is_name_of_aux(node: ast.AST, names: set[str]) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr == "aux" and isinstance(node.ctx, ast.Load)
    return isinstance(node, ast.Name) and node.id in names and isinstance(node.ctx, ast.Load)


def replacements(node: ast.AST, names: set[str], types: Types) -> Iterator[tuple[ast.expr, str]]:
    """The parts of a statement that are to change, each with its new source."""
    if isinstance(node, ast.Call) and is_name_of_aux(node.func, names):
        if not any(isinstance(argument, ast.Starred) for argument in node.args):
            yield from zip(node.args, map(converted, node.args, types))
            return
    # In aux(*row) or map(aux, ...), the arguments can be converted only when they are passed.
    if isinstance(node, ast.expr) and is_name_of_aux(node, names):
        arguments = ", ".join(map(converted, map(ast.Name, Types._fields), types))
        yield node, f"(lambda secret, word, pool: {ast.unparse(node)}({arguments}))"
    for child in ast.iter_child_nodes(node):
        yield from replacements(child, names, types)


def rewritten(statement: str, names: set[str], types: Types) -> str:
    source = statement.encode()  # a node's offsets count bytes
    changes = replacements(ast.parse(statement), names, types)
    for node, text in sorted(changes, key=lambda change: change[0].col_offset, reverse=True):
        source = source[: node.col_offset] + text.encode() + source[node.end_col_offset :]
    return source.decode()


def with_types(case: Case, types: Types) -> Case:
    nodes = ast.walk(ast.parse("\n".join(case.statements)))
    imports = (node for node in nodes if isinstance(node, ast.alias) and node.name == "aux")
    names = {"aux", *(node.asname for node in imports if node.asname)}
    return with_statements(case, [rewritten(text, names, types) for text in case.statements])
