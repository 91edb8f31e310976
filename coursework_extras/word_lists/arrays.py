"""Take the words from JSON, or from the arrays of strings in a program."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from coursework_extras.word_lists.tables import named_columns
from coursework_extras.word_lists.text import NotAWordList, Text, is_word, passed_over

JSON_ARRAY = "a JSON array"
PROGRAM = "an array in a program"
# After any comment lines or code fence, a bracket and what can't begin a title in brackets.
JSON_START = re.compile(r'(?:\s*(?://|#|```).*\n)*\s*(?=\[\s*["\[\]{]|\{\s*(?:\}|"[^"]*"\s*:))')
GROUP_NAME = re.compile(r".|.*[\d_].*|.*[^s]s|easy|medium|hard|data|list|valid|allowed", re.I)
GAP = r"\s*(?:(?:(?:#|//).{0,500}\n|/\*[^*]{0,500}\*/)\s*)*"  # whitespace and comments
# A bracket after a name is a call or an index, and after `in` it is a test.
ARRAY_START = re.compile(rf"(?:^|[=:(\[,]|\bdefault|\breturn) *\s?[\[({{](?={GAP}[\"'`])", re.M)
ITEM = re.compile(rf"{GAP}([\"'`])((?:\\.|[^\\\n]){{0,500}}?)\1{GAP},?{GAP}")


def is_wrapper(document: dict[str, Any]) -> bool:
    """Whether the keys only name what holds the words: they are few, or groups' names."""
    groups = {key: value for key, value in document.items() if isinstance(value, (list, dict))}
    items = (item for group in groups.values() for item in group)
    if len(document) > 100 or not any(
        isinstance(i, (list, dict)) or is_word(str(i)) for i in items
    ):
        return False
    arrays = [key for key in groups if isinstance(groups[key], list)]
    if (arrays and len(document) <= 2) or ("words" in arrays and len(arrays) < len(document)):
        return True
    are_named = 3 * len(list(filter(GROUP_NAME.fullmatch, groups))) >= 2 * len(groups)
    return are_named or sum(map(len, groups.values())) > len(groups) * max(len(document), 5)


def entries_in(value: object, is_item: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, list):
        strings = [item for item in value if isinstance(item, str)] if is_item else []
        is_pair = 0 < len(strings) < len(value) < 10  # a word and its count
        for item in strings[:1] if is_pair else value:
            yield from entries_in(item, is_item=True)
    elif not isinstance(value, dict):
        yield passed_over(str(value))
    elif is_item or is_wrapper(value):
        keys = list(value)
        named = [value[keys[n]] for n in named_columns(keys)]
        fields = [v for v in named if isinstance(v, (str, list, dict) if is_item else (list, dict))]
        groups = [v for v in value.values() if isinstance(v, (list, dict))]
        for part in fields[:1] or groups or [passed_over(str(value))]:
            yield from entries_in(part)
    else:
        yield from map(str.strip, value)


def read_json(text: Text, start: int) -> tuple[str, Iterator[str]]:
    # A last comma and a code fence come with a list that is copied from elsewhere.
    source = re.sub(r",(?=\s*[\]}])|^```\s*\Z", "", "".join(text.blocks())[start:], flags=re.M)
    try:
        document = json.loads(source)
    except json.JSONDecodeError as error:
        if strings := read_program(text):
            return PROGRAM, iter(strings)
        line = error.lineno + text.start.count("\n", 0, start)
        raise NotAWordList(f"broken JSON, at line {line}") from None
    if isinstance(document, list) and all(isinstance(item, str) for item in document):
        return JSON_ARRAY, map(str.strip, document)
    is_keyed = isinstance(document, dict) and not is_wrapper(document)
    return "the keys of a JSON object" if is_keyed else "words in JSON", entries_in(document)


def read_program(text: Text, line_count: int = 0) -> list[str]:
    """The strings of a program's arrays, if any. One far shorter than another is only code."""
    if not ARRAY_START.search(text.start):
        return []
    source = re.sub(r"(?m)^[ \t]*(?:#|//).*", "", "".join(text.blocks()))
    arrays, end = [], 0
    while start := ARRAY_START.search(source, end):
        strings, end = [], start.end()
        while item := ITEM.match(source, end):
            strings.append(item[2].strip())
            end = item.end()
        if source.startswith(("]", ")", "}"), end):
            arrays.append(strings)
    longest = max(map(len, arrays), default=0)
    if longest < max(2, line_count / 100) or longest <= len(arrays) > 2:
        return []  # a list of another form, with an array in one line or in each
    return [s if 10 * len(array) >= longest else passed_over(s) for array in arrays for s in array]
