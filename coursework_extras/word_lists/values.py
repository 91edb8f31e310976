"""Find what a program gives to its names for words, and the strings in that."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from coursework_extras.word_lists.literals import CLOSING, GAP, LONGEST_ITEM

NAME_FOR_WORDS = re.compile(
    r"""
    (?: words | word_? (?: list | bank | pool | str ) | answers | guesses | solutions | vocab
        | easy (?<! \weasy ) | medium (?<! \wmedium ) | hard (?<! \whard )
        # These are as often a flag or a reply, and so name only a string that may have lines.
        | (?: allowed (?<! \wallowed ) | valid (?<! \wvalid ) | normal (?<! \wnormal ) )
          (?= [ ]* (?: : [\w\[\] ]{1,20} )? = [ ]* (?: \w{0,10} \( )? (?: ''' | "{3} | ` ) ) )
    \w{0,20} (?: [ ]* : [\w\[\] ]{1,20} = | ["']? [ ]* [=:] )    # words: str =, words = or words:
    """,
    re.VERBOSE,
)
# What may stand before such a name, and then makes it none.
UNWANTED_KINDS = ("stop", "stop_", "bad", "bad_", "key", "pass", "yes", "yes_")
STRING = r"""
    (?P<quote> '{3} | "{3} | ` ) (?P<long> (?s: .*? ) ) (?: (?P=quote) | \Z )
    # A backslash carries one of these on to the next line.
    | " (?P<double> [^"\\\n]* (?: \\ (?s:.) [^"\\\n]* )* ) "?
    | ' (?P<single> [^'\\\n]* (?: \\ (?s:.) [^'\\\n]* )* ) '?
"""
NEXT_STRING = re.compile(rf"[fru]? (?: {STRING} )", re.VERBOSE)
PART_OF_A_VALUE = re.compile(
    rf"""
    {STRING}
    | (?P<opening> [(\[{{] ) | (?P<closing> [)\]}}] )
    | (?<= [,(\[{{] ) [ ]* (?: \# | // ) .* \n?    # a comment, where the statement goes on below
    | (?P<end> ; | (?<! [\s,=(\[{{\\] ) [ \t]* \n (?! \s* [\])}}] ) | \Z )    # of the statement
    """,
    re.VERBOSE,
)
AFTER_A_STRING = re.compile(
    rf"""
    {GAP}                            # any spaces, blank lines and comments
    (?P<signs> (?: [+\\] {GAP} )* )  # and more of those after a + or a backslash
    """,
    re.VERBOSE,
)
BEFORE_AN_ARGUMENT = re.compile(
    r"""
    [(,] [ \t]* (?: \# .* \n )? \s*    # the bracket of Game(, or the comma of lives=6,
    \w* \Z                             # and the start of the name
    """,
    re.VERBOSE,
)
CONTINUATION = "\\\n"


class String(NamedTuple):
    start: int  # of its opening quote, in the source
    end: int
    text: str  # as it is spelt between its quotes, with a CONTINUATION where two are joined


class NamedValue(NamedTuple):
    """What a statement gives to a name for words."""

    start: int
    end: int
    strings: list[String]


def is_key_or_argument(name: re.Match[str]) -> bool:
    """Whether the name is itself inside brackets. The braces of a block don't count.

    >>> codes = ["{'words': 1}", "game(6, my_words=1)", "if (easy) { words = 1 }"]
    >>> [is_key_or_argument(NAME_FOR_WORDS.search(code)) for code in codes]
    [True, True, False]
    """
    if name[0].endswith(":"):
        return True
    earliest = max(0, name.start() - LONGEST_ITEM)
    return BEFORE_AN_ARGUMENT.search(name.string, earliest, name.start()) is not None


def ends_the_line(gap: re.Match[str]) -> bool:
    """Whether it has a line end, and neither a + nor a backslash that goes on over that."""
    return "\n" in gap[0] and not gap["signs"]


def joined(first: re.Match[str], name: re.Match[str], depth: int) -> tuple[String, re.Match[str]]:
    """The string with those that the language joins to it, and the gap after the last of them."""
    code, last, texts = first.string, first, []
    while True:
        texts.append(last[str(last.lastgroup)])
        gap = AFTER_A_STRING.match(code, last.end())
        assert gap  # it may be empty
        following = NEXT_STRING.match(code, gap.end())
        if not following:
            break
        if ends_the_line(gap) and not (depth > 0 or is_key_or_argument(name)):  # outside brackets
            break
        last = following
    return String(first.start(), last.end(), CONTINUATION.join(texts)), gap


def value_of(name: re.Match[str], code: str) -> NamedValue:
    strings, depth, end = [], 0, name.end()
    while part := PART_OF_A_VALUE.search(code, end):
        end = part.end()
        if part.lastgroup == "end":
            break
        if part.lastgroup == "opening":
            depth += 1
        elif part.lastgroup == "closing":
            depth -= 1
        elif part.lastgroup and code.startswith(",", end):  # only for speed, in a long array
            strings.append(String(part.start(), end, part[part.lastgroup]))
        elif part.lastgroup:  # a comment has no group
            string, gap = joined(part, name, depth)
            strings.append(string)
            end = gap.end()
            if ends_the_line(gap) and not code.startswith(CLOSING, end):
                break
    return NamedValue(name.end(), end, strings)


def named_values(code: str) -> Iterator[NamedValue]:
    # Each character keeps its place. With re.IGNORECASE, the search takes ten times as long.
    lower_case, end = code.encode("ascii", "replace").lower().decode(), 0
    while name := NAME_FOR_WORDS.search(lower_case, end):
        value = value_of(name, code)
        end = value.end
        if not lower_case.endswith(UNWANTED_KINDS, 0, name.start()):
            yield value
