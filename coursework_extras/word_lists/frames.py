"""Find the records of a table that is spelt as one dict, in any of the ways that pandas has."""

from __future__ import annotations

from typing import Any

from coursework_extras.word_lists.grids import are_different_words
from coursework_extras.word_lists.records import Record, cell_of, spread
from coursework_extras.word_lists.text import is_word


def are_ids(keys: list[str]) -> bool:
    """Whether the keys number or date the rows.

    >>> are_ids(["0", "2022-05-01", "day1"]), are_ids(["1st", "cat"])
    (True, False)
    """
    return bool(keys) and all(any(map(str.isdigit, key)) for key in spread(keys))


def has_a_word(values: list[Any]) -> bool:
    return any(isinstance(value, str) and is_word(value.strip()) for value in values)


def has_more_than_letters(values: list[Any]) -> bool:
    """Single letters only spell a word, or count rows.

    >>> has_more_than_letters(["a", "at"]), has_more_than_letters(["a", "b", "77"])
    (True, False)
    """
    return has_a_word([value for value in values if isinstance(value, str) and len(value) > 1])


def from_columns_by_id(document: Record) -> list[Record] | None:
    """The records of {"word": {"0": "act", "1": "cat"}}.

    A dictionary of numbered senses looks alike. But it has more words than senses, and these differ
    from word to word, or count from 1.

    >>> from_columns_by_id({"key": {"0": "act"}, "n": {"0": 7}})
    [{'key': 'act', 'n': 7}]
    >>> from_columns_by_id({"key": {"4": "act"}, "n": {"4": 7, "5": 1}})
    [{'key': 'act', 'n': 7}, {'n': 1}]
    >>> from_columns_by_id({"act": {"1": "deed"}, "cat": {"1": "pet"}}) is None
    True
    """
    columns = list(document.values())
    if not all(isinstance(column, dict) and are_ids(list(column)) for column in columns):
        return None
    records: dict[str, Record] = {}
    for field, column in document.items():
        for row, value in column.items():
            records.setdefault(row, {})[field] = value
    is_whole_frame = "0" in records and all(len(column) == len(records) for column in columns)
    if len(records) < len(columns) and not is_whole_frame:
        return None
    has_words = any(has_a_word(list(column.values())) for column in columns)
    return list(records.values()) if has_words else None


def are_numbered_columns(document: Record) -> bool:
    """Whether the outer numbers count columns, in a table whose rows and columns have no names.

    A column holds one kind of value. Where that settles nothing, it is no shorter than a row.

    >>> are_numbered_columns({"0": {"0": "act"}, "1": {"0": 7}})
    True
    >>> are_numbered_columns({"0": {"0": "act", "1": 7}, "1": {"0": "cat", "1": 5}})
    False
    >>> [are_numbered_columns(dict.fromkeys(keys, {"0": "a", "1": "b"})) for keys in ("01", "012")]
    [True, False]
    """
    parts = spread(list(document.values()))
    if "0" not in document or not all(isinstance(p, dict) and are_ids(list(p)) for p in parts):
        return False
    kinds = [{isinstance(v, str) for v in part.values() if v is not None} for part in parts]
    if {True, False} in kinds:
        return False
    return {False} in kinds or len(parts[0]) >= len(document)


def from_rows_by_id(document: Record) -> list[Record] | None:
    """The records of {"0": {"word": "act"}, "1": {"word": "cat"}}, or of {"0": "act", "1": "cat"}.

    >>> from_rows_by_id({"0": {"key": "act"}, "1": {"key": "cat"}})
    [{'key': 'act'}, {'key': 'cat'}]
    >>> from_rows_by_id({"3": {"act": "deed"}, "5": {"kudzu": "vine"}}) is None
    True
    """
    if len(document) <= 1 or not are_ids(list(document)) or are_numbered_columns(document):
        return None
    if any(isinstance(row, list) for row in document.values()):  # groups, by length or by week
        return None
    records = [row if isinstance(row, dict) else {"value": row} for row in document.values()]
    sample = spread(records)
    shared = [field for field in sample[0] if all(field in record for record in sample)]
    has_words = any(has_a_word([record[field] for record in sample]) for field in shared)
    return records if has_words else None


def from_labels_and_data(document: Record) -> list[Any] | None:
    """The records of {"columns": ["word"], "data": [["act"]]}, or of "data" beside a "schema".

    An index of words is the first column, as it is in the same table's CSV.

    >>> from_labels_and_data({"columns": ["key", "n"], "index": [0], "data": [["act", 7]]})
    [{'key': 'act', 'n': 7}]
    >>> from_labels_and_data({"name": "n", "index": ["act"], "data": [7]})
    [{'index': 'act', 'n': 7}]
    """
    labels, index, data = (document.get(key) for key in ("columns", "index", "data"))
    if not isinstance(data, list):
        return None
    if isinstance(document.get("schema"), dict):
        return data
    if set(document) == {"name", "index", "data"} and isinstance(index, list):  # a series
        labels, data = [document["name"]], [[value] for value in data]
    if not isinstance(labels, list) or not all(isinstance(row, list) for row in data):
        return None
    fields = list(map(str, labels))
    records = [dict(zip(fields, row)) for row in data]
    if isinstance(index, list) and len(index) == len(data) and has_more_than_letters(index):
        return [{"index": key, **record} for key, record in zip(index, records)]
    return records


def from_parallel_arrays(document: Record) -> list[Record] | None:
    """The records of {"key": ["act", ...], "pos": ["verb", ...]}. Groups would all be of words.

    >>> words = ["act", "cat", "dog"]
    >>> len(from_parallel_arrays({"key": words, "pos": ["noun"] * 3}))
    3
    >>> from_parallel_arrays({"easy": words, "hard": ["eel", "fox", "gnu"]}) is None
    True
    """
    columns = list(document.values())
    if not all(isinstance(c, list) and len(c) == len(columns[0]) for c in columns):
        return None
    if not 1 < len(columns) < len(columns[0]):
        return None
    samples = [list(map(cell_of, spread(column))) for column in columns]
    if sum(map(are_different_words, samples)) != 1:
        return None
    if any(isinstance(column[0], (list, dict)) for column in columns):
        return None
    return [dict(zip(document, row)) for row in zip(*columns)]


def records_in(document: Record) -> list[Any] | None:
    """The records of a table that is spelt as one dict, if it is one."""
    if not document:
        return None
    return (
        from_labels_and_data(document)
        or from_rows_by_id(document)
        or from_columns_by_id(document)
        or from_parallel_arrays(document)
    )
