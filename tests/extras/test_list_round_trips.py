"""Seeded random words, written in each form that --words reads, and read back."""

import json
import random
import textwrap

import pytest

from coursework_extras.word_lists.reader import read_list

MEANINGS = ["to do", "a small pet", "the end, or a part of it", "(n.) a vine", "climbing plant"]
CODE = """

def pick():
    for word in WORDS:
        if input("Again? ") in ("yes", "sure"):
            break
        print("next", counts["seen"])
    return
"""


def each(line, top="", bottom=""):
    """A form with a line for each word."""

    def write(words):
        rows = (
            line.format(w=w, W=w.upper(), n=n, d=MEANINGS[n % 5], p=["noun", "verb"][n % 2])
            for n, w in enumerate(words, 1)
        )
        return top + "\n".join(rows) + "\n" + bottom

    return write


def some(line, every, top="", others="{w}"):
    """A form in which few lines hold more than the others do."""

    def write(words):
        rows = [(others if n % every else line).format(w=w) for n, w in enumerate(words, 1)]
        return top.format(count=len(words)) + "\n".join(rows)

    return write


def wrapped(separator, top="", bottom="", quote="", width=50):
    def write(words):
        text = separator.join(quote + word + quote for word in words)
        return top + textwrap.fill(text, width) + bottom

    return write


def grid(columns, separator, top="", padding=0):
    def write(words):
        rows = [words[n : n + columns] for n in range(0, len(words), columns)]
        return top + "\n".join(separator.join(w.ljust(padding) for w in row) for row in rows)

    return write


def in_json(build):
    return lambda words: json.dumps(build(words), indent=len(words) % 2 or None)


def pos(word):
    return ["noun", "verb"][len(set(word)) % 2]


def chunks(words, size):
    return [words[n : n + size] for n in range(0, len(words), size)]


def by_id(values):
    return {str(n): value for n, value in enumerate(values)}


def records(build):
    return in_json(lambda words: list(map(build, words)))


ANKI = "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
RECORDS = {
    "JSON lines": each('{{"n": {n}, "pos": "{p}", "text": "{w}"}}'),
    "JSON lines with commas": each('{{"word": "{w}"}},'),
    "JSON lines of arrays": each('[{n}, "{p}", "{w}"]'),
    "unnamed fields": records(lambda w: {"id": 7, "pos": "noun", "k": w, "clue": "a pet"}),
    "unnamed fields with tiles": records(lambda w: {"tiles": list(w), "key": w.upper()}),
    "unnamed fields with synonyms": records(lambda w: {"name": w, "synonyms": [w + "x", w + "y"]}),
    "unnamed fields with any array": records(lambda w: {"x": w, "y": [w + "x", w + "y"]}),
    "unnamed fields with figures": records(lambda w: {"x": w, "y": {"won": 1, "lost": 2}}),
    "unnamed fields with senses": records(lambda w: {"x": w, "y": [{"pos": "noun", "z": "a b"}]}),
    "unnamed fields, wrapped": in_json(lambda ws: {"v": 1, "puzzles": [{"k": w} for w in ws]}),
    "a named field that is never filled": records(lambda w: {"word_audio": None, "text": w}),
    "a named field of numbers": records(lambda w: {"word_id": "7", "text": w}),
    "named fields that differ": records(lambda w: {["word", "Term"][len(set(w)) % 2]: w}),
    "records beside other records": in_json(
        lambda ws: {"authors": [{"name": "Ann"}], "entries": [{"word": w} for w in ws]}
    ),
    "an array beside records": in_json(lambda ws: {"authors": [{"name": "Ann"}], "list": ws}),
    "groups with members": in_json(
        lambda ws: [{"name": f"set{g[0]}", "members": g} for g in chunks(ws, 4)]
    ),
    "groups with a category": in_json(
        lambda ws: [{"category": f"set{g[0]}", "x": g} for g in chunks(ws, 4)]
    ),
    "groups with any labels": in_json(
        lambda ws: [{"x": "fruit", "y": ws[:3]}, {"x": "veg", "y": ws[3:]}]
    ),
    "groups of records": in_json(
        lambda ws: [{"x": name, "y": [{"word": w} for w in g]} for name, g in [("veg", ws)]]
    ),
    "rows of text": records(lambda w: ["noun", w, "a pet"]),
    "rows of two": records(lambda w: [w, pos(w)]),
    "rows below a header": in_json(lambda ws: [["clue", "word"], *([w + "x", w] for w in ws)]),
    "rows that are groups": in_json(lambda ws: chunks(ws, 4)),
    "rows that are groups of two": in_json(lambda ws: chunks(ws, 2)),
    "pandas, by column": in_json(lambda ws: {"pos": by_id(map(pos, ws)), "k": by_id(ws)}),
    "pandas, by column, with gaps": in_json(lambda ws: {"n": {"1": 7}, "k": by_id(ws)}),
    "pandas, by index": in_json(lambda ws: by_id({"pos": pos(w), "k": w} for w in ws)),
    "pandas, a series": in_json(by_id),
    "pandas, split": in_json(
        lambda ws: {"columns": ["n", "k"], "index": [0], "data": [[7, w] for w in ws]}
    ),
    "pandas, a table": in_json(
        lambda ws: {"schema": {"primaryKey": ["index"]}, "data": [{"k": w} for w in ws]}
    ),
    "pandas, lists": in_json(lambda ws: {"k": ws, "pos": list(map(pos, ws))}),
    "words with numbered senses": in_json(lambda ws: {w: {"1": "deed", "2": "pet"} for w in ws}),
    "dictionaries by length": in_json(
        lambda ws: {"4": dict.fromkeys(ws[:2], "pet"), "5": dict.fromkeys(ws[2:], "pet")}
    ),
    "JavaScript records": each(
        "  {{ id: {n}, key: '{w}', clue: `{d}`, tags: ['easy', 'old'], }}, // {p}",
        "export const puzzles: Puzzle[] = [\n  // mine\n", "];\n",
    ),
    "Python records": each("    {{'p': '{p}', 'word': '{w}', 'ok': True}},", "W = [\n", "]" + CODE),
    "Python records, printed": lambda ws: repr([{"n": None, "k": w} for w in ws]),
    "Python tuples": each('    ("{w}", "{d}", {n}),', "W = (\n", ")" + CODE),
    "Python calls": each('    Card(pos="{p}", text="{w}"),', "W = [\n", "]"),
    "Go records": each('\t{{Text: "{w}", N: {n}}},', "var words = []Card{\n", "}"),
    "groups in a program": lambda ws: f"x = [{{name: 'veg', pool: {ws}.map(f)}}]",
    "an array beside records in a program": lambda ws: (
        f"keys = [{{label: 'enter'}}, {{label: 'back'}}]\nrgb = [('red', 1)]\nx = {ws}"
    ),
    "Go": wrapped(", ", "package game\n\nvar x = []string{\n", ",\n}\n", '"'),
    "Java": wrapped(", ", "class X {\n  String[] x = new String[] {", "};\n}\n", '"'),
    "Java, a list": wrapped(", ", "List<String> x = List.of(", ");", '"'),
    "C++": wrapped(", ", "std::vector<std::string> words{", "};", '"'),
    "C#": wrapped(", ", "var x = new List<string>() {", "};", '"'),
    "Rust": wrapped(", ", "let x = vec![", "];", '"'),
    "an array without quotes": wrapped(", ", "[", "]\n"),
    "an array without quotes or commas": wrapped(" ", "[", "]"),
    "an array without quotes, named": wrapped(", ", "name: mine\nwords: [", "]\n"),
    "Anki": each("%a{n}\tBasic\t{W}s\t{w}\t{d}\teasy", ANKI),
    "Anki with commas": each('{W}s,{w},"{d}\nmore"', "#separator:Comma\n#deck column:1\n"),
    "Anki with tags alone": each("{w} (n.)\t{d}\teasy", "#separator:tab\n#tags column:3\n"),
    "an array in a call": lambda ws: f"x = (shuffle('a', {ws}))",
    "first cells with spaces": each("Basic (and reversed)\tMy deck\t{w}\t{d}"),
    "first cells with spaces, in CSV": each("May {n} 2022,{W}"),
    "first cells that define": each("{d};{w}"),
    "words with a note, and a translation": each("{w} (n.)\t{w}o"),
    "one row": lambda ws: ",".join(map(str, range(len(ws)))) + "\n" + ", ".join(ws),
    "one row below a title": lambda ws: f"Mine,,\n{','.join(by_id(ws))}\n{','.join(ws)}",
    "one row with its own number": lambda ws: "\t" + "\t".join(by_id(ws)) + "\n0\t" + "\t".join(ws),
    "Hunspell with fields": some("{w}/MS", 3, "{count}\n", others="{w}\tpo:noun is:x"),
    "Hunspell with fields, uncounted": some("{w}/MS po:verb", 3, others="{w} po:noun"),
    "Hunspell with aliases": some("{w}/4\t2", 3, "{count}\n", others="{w}\t1"),
    "padded": each("{w},{n}", bottom="\0" * 9),
}  # fmt: skip
FORMS = {
    **RECORDS,
    "plain": each("{w}"),
    "headed": each("{w}", "Words\n"),
    "headed in lower case": each("{w}", "word\n"),
    "among phrases": each("{w}\nice cream\nhot dog"),
    "among longer phrases": each("{w}\nice cream\nhot dog bun"),
    "a JSON array": json.dumps,
    "JSON with a name": in_json(lambda ws: {"name": "mine", "words": ws}),
    "JSON with another name": in_json(lambda ws: {"title": "x", "size": 1, "lexicon": ws}),
    "JSON, nested": in_json(lambda ws: {"ok": True, "data": {"lang": "en", "words": ws}}),
    "JSON in groups": in_json(lambda ws: {"fruit": ws[:4], "veg": ws[4:5], "other": ws[5:]}),
    "JSON by length": in_json(lambda ws: {len(w): [x for x in ws if len(x) == len(w)] for w in ws}),
    "JSON by letter": in_json(lambda ws: {w[0]: [x for x in ws if x[0] == w[0]] for w in ws}),
    "JSON records": in_json(lambda ws: [{"id": 1, "pos": "noun", "word": w} for w in ws]),
    "JSON records of one field": in_json(lambda ws: [{"word": w} for w in ws]),
    "JSON records, wrapped": in_json(lambda ws: {"items": [{"Word": w, "n": ["x"]} for w in ws]}),
    "JSON records of groups": in_json(lambda ws: [{"name": "x", "words": [w]} for w in ws]),
    "JSON pairs": in_json(lambda ws: [[w, 7] for w in ws]),
    "JSON pairs, count first": in_json(lambda ws: [[0.5, w] for w in ws]),
    "JSON rows": in_json(lambda ws: [ws[:5], ws[5:]]),
    "JSON counts": in_json(lambda ws: dict.fromkeys(ws, 7)),
    "JSON definitions": in_json(lambda ws: dict.fromkeys(ws, "a pet")),
    "JSON synonyms": in_json(lambda ws: {w: ["deed", "pet", "vine"] for w in ws}),
    "JSON entries": in_json(lambda ws: {w: {"pos": "noun", "synonyms": ["pet"]} for w in ws}),
    "Python, one a line": each("    '{w}',", "import random\nWORDS = [\n", "]\n" + CODE),
    "Python with comments": each('    "{w}",  # it\'s "{p}"', "WORDS = (  # mine\n", ")\n"),
    "Python, wrapped": wrapped(", ", '"""Mine."""\nWORDS: list[str] = [', "]\n" + CODE, "'"),
    "Python, a set": wrapped(", ", "# OLD = ['dog', 'fox']\nx = frozenset({", "})", '"'),
    "Python, printed": repr,
    "JavaScript": wrapped(", ", "export const words = [\n", "\n];\n", '"'),
    "JavaScript, exported": each("  `{w}`, /* {n} */", "export default [\n", "]"),
    "JavaScript in an object": wrapped(", ", "module.exports = {\nwords: [", "]};", "'"),
    "JavaScript, minified": lambda ws: f"!function(){{var a=1,L={json.dumps(ws)};f(a)}}()",
    "one line with commas": ", ".join,
    "one line with bare commas": ",".join,
    "one line with spaces": " ".join,
    "one line with semicolons": "; ".join,
    "wrapped with commas": wrapped(", "),
    "wrapped with spaces": wrapped(" "),
    "wrapped with quotes": wrapped(", ", quote='"'),
    "wrapped below a title": wrapped(" ", "My word list\n\n"),
    "wrapped below a label": wrapped(", ", "Words\n"),
    "a grid with tabs": grid(3, "\t"),
    "a grid with commas": grid(4, ","),
    "a grid, aligned": grid(3, " ", padding=25),
    "a grid with a header": grid(3, ",", "Easy,Medium,Hard\n"),
    "dated answers": each("May {n} 2022,{W}", "Date,Answer\n"),
    "weeks": each("Week {n},{w}", "Week,Word\n"),
    "a header like a comment": each("{n},{p},{w}", "#,pos,word\n"),
    "a header of two words": each("{p};{w};{n}", "Part of speech;Target word;Word count\n"),
    "a header below a title": each('{p},{w},"{d}"', "My list\n\npos,word,meaning\n"),
    "a header with spaces": each("{p} {w}", "pos word\n"),
    "a Markdown table": each("| {p} | {w} |", "| Type | Word |\n| --- | --- |\n"),
    "few notes": some("{w}\thard to spell", 7, "Word\tNotes\n"),
    "few notes, with empty cells": some("{w},rare", 7, "word,notes\n", others="{w},"),
    "three columns of text": each("{w},{p},common"),
    "a thesaurus": each("{w},deed,pet,{p}"),
    "dashes": each("- {w}"),
    "stars": each("* {w}", "# Mine\n\n"),
    "dots": each("\u2022 {w}"),
    "numbered": each("{n}.{w}"),
    "numbered with brackets": each("{n}) {W}", "Spelling\n"),
    "numbered definitions": each("{n}. {w}: {d}"),
    "numbered definitions, bare": each("{n}. {w} {d}"),
    "bold definitions": each("- **{w}** - {d}"),
    "YAML": each('  - "{w}"', "name: mine\nwords:\n"),
    "Hunspell": some("{w}/MS", 1, "{count}\n"),
    "Hunspell with few flags": some("{w}/MS", 9, "{count}\n"),
    "definitions": each("{W} {d}"),
    "definitions in lower case": each("{w} {d}"),
    "definitions with tabs": each("{W}\ta deed, of sorts"),
    "definitions, the first in capitals": lambda ws: each("{w} {d}")(ws).capitalize(),
    "parts of speech": each("{w} {p}"),
    "counts": each("{w} {n}"),
    "counts first": each("{n:7} {w}"),
    "counts below their number": some("{w} 7", 1, "{count}\n"),
    "ranks and more, below a title": each("{n} {w} {p} {n}", "My own word list\n"),
    "CSV with a total": each("{w},{n}", "word,count\n", "Total,99999999\n"),
}
# No reader could tell these from another form, or they are none of its forms.
UNFORESEEN = {
    "a column under no known label": each("{p}{n},other,{w}", "a,b,c\n"),
    "a few flags without a count": some("{w}/MS", 9),
    "a few definitions": some("{w} to do", 4),
    "a string in a program": each("{w}", 'WORDS = """\n', '""".split()\nprint\n'),
    "JSON with a number": lambda ws: json.dumps([*ws[1:], 7]),
}


@pytest.fixture(scope="module")
def random_lists(english, secrets):
    """Short lists of each kind, and one that is long enough to be sampled."""
    sources = [word for word in english[::7] if word.isalpha()], secrets
    lists = [random.Random(n).sample(source, n) for n in (20, 41, 150) for source in sources]
    return [*lists, *map(sorted, lists), random.Random(0).sample(sources[0], 2100)]


@pytest.mark.parametrize("form", FORMS)
def test_random_words_are_read_back(form, random_lists):
    for words in random_lists:
        read = read_list(FORMS[form](words).encode(), "mine")
        assert sorted(read) == sorted(words), read.evidence()
        assert read.is_taken_whole() == (form in ("plain", "a JSON array"))


@pytest.mark.parametrize("form", UNFORESEEN)
def test_a_result_other_than_the_words_comes_with_evidence(form, random_lists):
    for words in random_lists:
        read = read_list(UNFORESEEN[form](words).encode(), "mine")
        assert sorted(read) == sorted(words) or not read.is_taken_whole()
        assert f"{len(list(read)):,} taken ({', '.join(list(read)[:3])}" in read.evidence()
