"""Choose between a record's own word and one inside it, where no field of its own is named so.

A gloss is an inner record that is only said of another word: {"translation": {"word": "chat"}}.
"""

from __future__ import annotations

from itertools import filterfalse

from coursework_extras.word_lists import columns, frames, groups, records
from coursework_extras.word_lists.entries import Entry, PassedOver
from coursework_extras.word_lists.forms import WORDS_UNDER_A_LABEL
from coursework_extras.word_lists.records import InnerRecords, Record, spread
from coursework_extras.word_lists.text import words_among

# Labels of a record's own field: those that are likely its word, and those that only place it.
OWN_LABELS = set("en front key name text title value".split())
CONTEXT_LABELS = groups.NAME_LABELS | {"author", "user"}
# Labels of what is inside it: another word, a puzzle for the word, and what the word means.
OTHER_WORD_LABELS = set("anagram antonym category rhyme synonym tag translation".split())
PUZZLE_LABELS = {"clue", "definition", "hint"}
MEANING_LABELS = {"definition", "meaning", "synonym", "translation"}


def is_column_of_words(entries: list[Entry]) -> bool:
    """Whether the rule for tables would take them. Single letters only spell a word.

    >>> is_column_of_words(["act", "cat"]), is_column_of_words(["a", "c"])
    (True, False)
    """
    rows = [[e if isinstance(e, str) and len(e) > 1 else "-"] for e in spread(entries)]
    return bool(columns.columns_of_different_words(rows))


def own_entries(items: list[Record], field: str) -> list[Entry]:
    return [
        record[field].strip() if isinstance(record.get(field), str) else PassedOver(str(record))
        for record in items
    ]


def have_own_words(items: list[Record], field: str) -> bool:
    return is_column_of_words(own_entries(spread(items), field))


def is_borne_out(items: list[Record], field: str) -> bool:
    """Whether a field that is named for words has enough of them.

    >>> [is_borne_out([{"word": "cat"}] * n + [{"word": "a pet"}] * 3, "word") for n in (2, 1)]
    [True, False]
    """
    sample = spread(items)
    return len(words_among(own_entries(sample, field))) > WORDS_UNDER_A_LABEL * len(sample)


def deciding_fields(inner: InnerRecords) -> dict[str, str]:
    """The field that is named for words, in each kind of inner record that has one."""
    found = {}
    for label in filterfalse(groups.is_detail, inner):
        fields = records.word_fields(inner[label])
        if columns.named_columns(fields):
            found[label] = fields[0]
    return found


def is_gloss(label: str, part: object) -> bool:
    """Whether it has a word, under a detail's label in the singular. A category may be a group.

    >>> [is_gloss(label, {"word": "chat"}) for label in ("Translation", "category", "guess")]
    [True, True, False]
    >>> is_gloss("category", {"words": ["cat"]}), is_gloss("translation", {"text": "chat"})
    (False, False)
    """
    if not isinstance(part, dict) or not columns.named_columns(list(part), columns.Claim.MENTION):
        return False
    if label.lower() == "category":
        return not groups.groups_in(part)
    return f"{label.lower()}s" in groups.DETAIL_LABELS


def outranks(field: str, gloss: str, its_field: str) -> bool:
    """Whether a record's own field is the word, where a gloss has words too.

    >>> [outranks("vocab", "translation", its_field) for its_field in ("word", "english")]
    [True, False]
    >>> [outranks(field, "definition", "word") for field in ("name", "author")]
    [True, False]
    >>> outranks("title", "clue", "answer"), outranks("name", "form", "word")
    (False, False)
    """
    field, gloss, its_field = field.lower(), gloss.lower(), its_field.lower()
    if field in OWN_LABELS:  # a name comes before a detail, but a clue's answer before a title
        is_solved = gloss in PUZZLE_LABELS and its_field in ("answer", "solution")
        return not is_solved and gloss != "form"  # a form may be one that a user filled in
    return gloss in OTHER_WORD_LABELS and its_field != "english" and field not in CONTEXT_LABELS


def losing_glosses(items: list[Record], field: str, inner: InnerRecords) -> set[str]:
    """The labels of the glosses, where the record's own word or another inner one comes first."""
    glosses = {label for r in spread(items) for label in r if is_gloss(label, r[label])}
    if not glosses:
        return set()
    deciding = deciding_fields(inner)
    rivals = {label for label in deciding if is_borne_out(inner[label], deciding[label])}
    is_outranking = all(outranks(field, label, deciding[label]) for label in rivals)
    are_losing = rivals - glosses or (is_outranking and have_own_words(items, field))
    return glosses if are_losing else set()


def without_glosses(record: Record, glosses: set[str]) -> Record:
    """Text under such a label stays, as it may be the record's own word."""
    return {
        label: part
        for label, part in record.items()
        if not (label in glosses and isinstance(part, dict))
    }


def are_meanings(field: str, labels: set[str], record_count: int, word_count: int) -> bool:
    """Whether the records' arrays only say what their own words mean, however few the records.

    >>> [are_meanings("name", {label}, 2, 10) for label in ("translation", "words", "tags")]
    [True, False, False]
    >>> are_meanings("name", {"translation"}, 2, 11), are_meanings("level", {"translation"}, 2, 2)
    (False, False)
    """
    others = {label.lower() for label in labels if not groups.is_detail(label)}
    are_few = word_count <= groups.MOST_SYNONYMS * record_count
    return bool(others) and others <= MEANING_LABELS and field.lower() in OWN_LABELS and are_few


def labels_of_inner_words(items: list[Record]) -> list[str]:
    """Those with a word under them: in an array, or in a field that speaks of words."""
    found = []
    for record in spread(items):
        for label, part in groups.groups_in(record).items():
            if isinstance(part, dict):
                part = [part[field] for field in part if columns.claim_of(field)]
            if frames.has_a_word(part):
                found.append(label)
    return list(dict.fromkeys(found))
