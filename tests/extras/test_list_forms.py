"""--words, on lists as they are published."""

import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import textwrap
import tracemalloc
import zipfile

import pytest

from coursework_extras.word_lists.reader import read_list
from running import piped
from transcripts import ROOT

SAMPLES = ROOT / "tests" / "extras" / "samples"
WORDS = ["act", "cat", "kudzu"]
PLAIN = b"act\ncat\nkudzu\n"

# Each holds exactly WORDS, and its line of evidence has the second text.
FORMS = {
    "Hunspell": ("4\n# note\n\tremark\nact/GS\ncat\nkudzu/1,2\tpo:noun\nNew York/M\n", "stems"),
    "Hunspell with fields": ("act/G\ncat po:noun\nkudzu/S\ndon't/S\n", "stems"),
    "definitions": ("ACT to do, or to play\nCAT a feline; a pet\nKUDZU\n", "definition"),
    "definitions below a title": ("Official list\nACT to do\nCAT a pet\nKUDZU a vine\n", "defin"),
    "a labelled glossary": ("word meaning\nact to do\ncat - a pet\nkudzu (n.) a vine", "defin"),
    "a tabbed glossary": ('Some list (2019).\n\nACT\t"do" it\nCAT\ta pet\nKUDZU\t"vine', "TSV"),
    "definitions after colons": ("act: to do\ncat: a pet, or not\nkudzu:a vine\n", "table"),
    "counts": ("Wort Anzahl\nact 731\ncat  1,512\nkudzu 3e-7\nice cream 9\n", "count"),
    "counts first": ("    731 act\n    512 cat\n      3 kudzu\n      2 ice cream\n", "count"),
    "numbered": ("rank word freq\n1. act 731\n2. cat 512\n3. kudzu 3\n", "numbering"),
    "numbered, with more": ("731 act vvi 4\n512 cat nn1 3\n3 kudzu nn1 1\n", "words"),
    "CSV without a header": ("act,731\ncat,512\nice cream,9\nkudzu\n", "CSV"),
    "CSV in quotes": ('"Mot","Nombre"\n"act","731"\n"cat", 512\n"a, b",1\n"kudzu",3\n', "CSV"),
    "CSV of one column": ('"act",\n"cat",\n"kudzu"\n', "CSV"),
    "CSV of one headed column": ('"word"\n"act"\n"cat"\n"kudzu"\n', "CSV"),
    "CSV with row numbers": ('"","x"\n"1","act"\n"2","cat"\n"3","kudzu"\n', "CSV"),
    "CSV with spaces": ("1, act, 731\n2, cat, 512\n3, kudzu, 3\n", "CSV"),
    "CSV with the count first": ("count,word\n731,act\n512,cat\n3,kudzu\n", "CSV"),
    "CSV with a named column": ("pos,word\nverb,act\nnoun,cat\nplant,kudzu\n", "CSV"),
    "CSV with a repetitive column": ("noun,act\nnoun,cat\nnoun,kudzu\n", "CSV"),
    "CSV with a title and a total": ("Nouns,\n\nword,n\nact,7\ncat,5\nkudzu,3\nTotal,15\n", "CSV"),
    "CSV joined from two": ("word,count\nact,7\nword,count\ncat,5\nkudzu,3\n", "CSV"),
    "CSV with lines in a cell": ('word,meaning\nact,"to\nplay\nwell"\ncat,pet\nkudzu,vine', "CSV"),
    "CSV from Excel": ("sep=;\nword;share\nact;0,7\ncat;0,5\nkudzu;0,1\n", "CSV"),
    "TSV with quotes as entries": ('"\t900\nact\t731\ncat\t512\n"\t20\nkudzu\t3\n', "TSV"),
    "TSV with comments": ("// one\n;;; two\n# three\tfour\n1\tact\n2\tcat\n3\tkudzu\n", "TSV"),
    "a JSON object": ('{"act": 1, "cat": {"dog": ["fox"]}, "kudzu": "vine"}', "keys"),
    "a JSON array": ('[\n "ACT",\n "c\\u0061t",\n "\xa0kudzu"\n]\n', None),
    "a JSON array from a program": ('// mine\n```json\n["act", "cat", "kudzu",]\n```\n', None),
    "plain with a title and a phrase": ("My list\nact\ncat\nkudzu\nice cream\n", "a line"),
    "JSON with a name": ('{"name": "mine", "words": ["act", "cat", "kudzu"]}', "JSON"),
    "JSON, wrapped deeply": ('{"data":' * 60 + '["act", "cat", "kudzu"]' + "}" * 60, "JSON"),
    "JSON with more": ('{"meta": {"a": 1}, "info": {}, "words": ["act", "cat", "kudzu"]}', "JSON"),
    "JSON with tags": ('{"tags": ["easy"], "words": ["act", "cat", "kudzu"]}', "JSON"),
    "JSON in groups": ('{"easy": ["act", "cat"], "hard": ["kudzu"]}', "JSON"),
    "JSON in groups of one": ('{"verbs": ["act"], "pets": ["cat"], "vines": ["kudzu"]}', "JSON"),
    "JSON of synonyms": ('{"act": ["do", "deed"], "cat": ["pet"], "kudzu": ["vine"]}', "keys"),
    "JSON of meanings": ('{"act": "deed", "cat": ["pet", "feline"], "kudzu": "vine"}', "keys"),
    "a JSON object from a program": ('```\n{"act": 1, "cat": 2, "kudzu": 3,}\n```', "keys"),
    "a Python list": ("WORDS = [\n'act', 'cat',\n'kudzu',\n]\n", "program"),
    "two arrays": ("EASY = ['act', 'cat']\nHARD = ['kudzu']\n", "program"),
    "an array on each line": ('act: ["do", "deed"]\ncat: ["pet"]\nkudzu: ["vine"]', "table"),
    "plain with an array in it": ('act\ncat\nkudzu\n["dog", "fox"]\n', "a line"),
    "one known label": ("kind,word\ndo,act\npet,cat\nvine,kudzu\n", "CSV"),
    "a label with a capital": ("Clue,Answer\ndo,act\npet,cat\nvine,kudzu\n", "CSV"),
    "two labels for words": ("lemma,word\ndo,act\npet,cat\nvine,kudzu\n", "CSV"),
    "synonyms after capitals": ("ACT deed do\nCAT feline pet\nKUDZU vine weed\n", "defin"),
    "counts first, with commas": ("1,731 act\n1,512 cat\n1,003 kudzu\n", "counts"),
    "as many titles as counts": ("My own list\nof my things\nact 7\ncat 5\nkudzu", "counts"),
    "JSON in two groups": ('{"animal": ["act", "cat"], "other": ["kudzu"]}', "JSON"),
    "JSON triples": ('[["act", "verb", 7], ["cat", "noun", 5], ["kudzu", "noun", 3]]', "JSON"),
    "JSON with a comment": ('["act", // to do\n "cat", "kudzu"];', "program"),
    "a long indent": ("act,7\ncat,5\n" + " " * 100_000 + "kudzu,3", "CSV"),
    "one line with commas": ("act, cat, kudzu", "several"),
    "one line with spaces": ("act cat kudzu\n", "several"),
    "wrapped once": ("act, cat,\nkudzu\n", "several"),
    "dated answers": ("Date,Answer\nMay 1 2022,ACT\nMay 2 2022,CAT\nMay 3 2022,KUDZU", "CSV"),
    "weeks": ("Week,Word\nWeek 1,act\nWeek 1,cat\nHoliday\nWeek 2,kudzu\n", "CSV"),
    "a header like a comment": ("#,pos,word\n1,verb,act\n2,noun,cat\n3,noun,kudzu", "CSV"),
    "few notes": ("Word\tNotes\nact\ncat\ta pet\nkudzu\n", "TSV"),
    "bullets": ("- act\n- cat\n- kudzu\n", "bullets"),
    "bullets below headings": ("Verbs\n* act\nNouns\n* cat\n* ice cream\n* kudzu\n", "bullets"),
    "numbered definitions": ("1. act: to do\n2. cat: a pet\n3. kudzu: a vine", "numbering"),
    "definitions as bullets": ("act\n- to do\n- a deed\ncat\n- a pet\nkudzu\n- a vine", "defin"),
    "YAML": ("---\nname: mine\nlang: en\nwords:\n  - act\n  - 'cat'\n  - kudzu # vine", "bullets"),
    "Hunspell with few flags": ("3\nact\ncat/S\nkudzu\n", "stems"),
    "plain below a number": ("1080\nact\nand/or\ncat\nkudzu\n", "a line"),
    "phrases": ("act\nice cream\ncat\ncoat hanger\ngoat cheese\nkudzu\nhot dog\n", "a line"),
    "as many phrases as words": ("act\nnil by mouth\ncat\nhit and run\nkudzu\nso it is", "a line"),
    "definitions of one word": ("Glossary\nact deed\ncat pet\nkudzu vine\n", "definitions"),
    "one bare word among them": ("ACT deed\nCAT pet\nKUDZU\n", "definitions"),
    "terse definitions": ("act do something\ncat small feline\nkudzu climbing plant", "defin"),
    "definitions in order": ("ACT\ta deed, of sorts\nCAT\ta furry, old pet\nKUDZU\tvine", "TSV"),
    "a headed column": ("Words\nact\ncat\nkudzu\n", "headed 'Words'"),
    "a column headed in its own case": ("word\nact\ncat\nkudzu\n", "headed 'word'"),
    "a column of answers": ("Answer\nACT\nCAT\nKUDZU\n", "headed 'Answer'"),
    "a first definition in capitals": ("Act to do\ncat a pet\nkudzu a vine\n", "definitions"),
    "definitions in mixed case": ("ACT to do\ncat a pet\nKudzu a vine\nice-cream a treat", "defin"),
    "a title in sentence case": ("My word list\nact to do\ncat a pet\nkudzu a vine", "defin"),
    "a title set apart": ("Hard ones\n\nact to do\ncat a pet\nkudzu a vine", "defin"),
    "double-spaced": ("Act to do\n\ncat a pet\n\nkudzu a vine", "defin"),
    "a title like a header": ("Common words, sorted\nact to do\ncat a pet\nkudzu a vine", "defin"),
}  # fmt: skip


def archived(kind):
    buffer = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr("words.txt", PLAIN * 500)
    else:
        with tarfile.open(fileobj=buffer, mode="w") as archive:
            archive.add(ROOT / "wordle.txt", "words.txt")
    return buffer.getvalue()


REFUSED = {
    "gzip": (gzip.compress((ROOT / "wordle.txt").read_bytes()), "gzip archive"),
    "bzip2": (bz2.compress(PLAIN), "an archive"),
    "xz": (lzma.compress(PLAIN), "an archive"),
    "zip": (archived("zip"), "zip archive"),
    "tar": (archived("tar"), "tar archive"),
    "PDF": (b"%PDF-1.4\nendobj\nstream\ntrailer\n", "PDF"),
    "noise": (PLAIN + random.Random(0).randbytes(999), "binary"),
    "zeros": (bytes(5000), "binary"),
    "UTF-16 LE": (PLAIN.decode().encode("utf-16-le"), "UTF-16 without a BOM"),
    "UTF-16 BE": (PLAIN.decode().encode("utf-16-be"), "UTF-16 without a BOM"),
    "UTF-32": (PLAIN.decode().encode("utf-32"), "UTF-32"),
    "HTML": (b"\xef\xbb\xbf\n<!DOCTYPE html>\n<title>\nError\n</title>\n", "HTML"),
    "HTML below headers": (b"HTTP/1.1 404\nServer: x\n\n<html>\nError\n", "HTML"),
    "a piece of HTML": (b"<h2>\nError\n</h2>\n", "HTML"),
    "JSON cut short": (b'[\n"least",\n"slate",\n"sta', "broken JSON, at line 4"),
    "XML": (b'<?xml version="1.0"?>\n<list\nkind="words"\n/>\nleast\n', "XML"),
    "broken JSON lines": (b'{"word": "least"}\n{"word": "slate}\n', "broken JSON, at line 2"),
    "a number too long": (
        b'{"least": 1,\n"slate": ' + b"7" * 5000 + b"}",
        "broken JSON, at line 2",
    ),
    "JSON nested without end": (b'{"least":' + b"[" * 10**6, "nested too deeply"),
}


@pytest.mark.parametrize("name", ["hunspell.dic", "definitions.txt", "counts.csv", "list.json"])
def test_the_samples_in_both_games(name):
    words = piped(SAMPLES, ROOT / "highest_scoring_words.py", "tac", "--words", name)
    game = piped(SAMPLES, ROOT / "wordle.py", "abbey", "--words", name)
    assert words.stdout.endswith(b"order:\n    act\n    cat\n")
    assert game.stdout == b"abbey: kudzu\n"
    for result in (words, game):
        assert result.returncode == 0
        assert [name in line for line in result.stderr.decode().splitlines()] == (
            [] if name == "list.json" else [True]
        )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", ["", "\0" * 70_000], ids=["", "padded"])
@pytest.mark.parametrize("path", sorted((SAMPLES / "lists").iterdir()), ids=lambda path: path.name)
def test_a_published_list_gives_its_words_and_no_others(path, padding, encoding):
    assert list(read_list((path.read_text() + padding).encode(encoding), "mine")) == WORDS


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16", "utf-8-sig", "latin-1"])
@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_its_words_and_no_others(form, saved_as):
    text, remark = FORMS[form]
    line_end = {"utf-8": "\n", "latin-1": "\r"}.get(saved_as, "\r\n")
    words = read_list(text.replace("\n", line_end).encode(saved_as), "mine")
    assert list(words) == WORDS
    assert words.is_taken_whole() == (remark is None)
    assert (remark or "") in words.evidence()


@pytest.mark.parametrize(
    "text",
    [
        "word,9\ncount,7\ntotal,5\n",
        "word a unit\ncount name a value\ntotal the sum\n",
        "word,n/a\ncount,7\ntotal,5",
        "word,a unit\ncount,score\ntotal,sum",
    ],
)
def test_a_word_that_could_be_a_label_is_kept_among_entries(text):
    assert list(read_list(text.encode(), "mine")) == ["word", "count", "total"]


def test_only_the_first_row_of_one_column_can_be_its_header():
    assert list(read_list(b'"the"\n"word"\n"cat"\n', "mine")) == ["the", "word", "cat"]


def test_a_column_of_few_usable_words_is_still_the_one_that_is_read():
    rows = ["caf\xe9,noun", "\xe9t\xe9,noun", "n\xe9,verb", "o\xf9,noun", "chat,noun"]
    assert list(read_list("\n".join(rows).encode(), "mine")) == ["chat"]


@pytest.mark.parametrize("line", ["{}/AB", "{} means this", "7 {}", '3,"{}",x'])
def test_a_long_list_is_read_whole(line, secrets):
    text = "\n".join(map(line.format, secrets))
    assert list(read_list(text.encode(), "mine")) == secrets


def test_one_array_among_many_definitions_makes_no_program(secrets):
    text = 'aahed, ("oohed", "wowed")\n' + "\n".join(f"{word}, a thing" for word in secrets[1:300])
    assert list(read_list(text.encode(), "mine")) == secrets[:300]


def test_a_short_array_beside_a_long_one_is_passed_over(secrets):
    words = read_list(f"KEYS = ['yes', 'no']\nWORDS = {secrets[:30]}".encode(), "mine")
    assert (list(words), words.passed_over) == (secrets[:30], 2)


@pytest.mark.parametrize(
    ("source", "count", "example"),
    [
        ("const a = `\none, two\nthree, four\n`;\n\nconst b = [\nWORDS\n];\n", 4, "const a = `"),
        ("# 'dog', 'fox'\nx = [WORDS]\nprint(x)", 2, "# 'dog', 'fox'"),
        ("a='dog fox'.split(),b=[WORDS]", 1, "a='dog fox'.split(),b=["),
        ("x = {'words': [\nWORDS  # it's long\n]}", 0, ""),
    ],
)
def test_a_programs_other_lines_are_passed_over(source, count, example):
    words = read_list(source.replace("WORDS", "'act', 'cat', 'kudzu'").encode(), "mine")
    assert (list(words), words.passed_over, words.example) == (WORDS, count, example)


@pytest.mark.parametrize(
    "text",
    [
        '["act", "cat", "kudzu"];\n' + "/**/ # = [\n" * 100_000,
        '["act", "cat", "kudzu"];\n' + "/**/ # = [f(\n" * 20_000,
        '["act", "cat", "kudzu"];\n' + "/* a */ // x = [ \\\n" * 100_000,
        '["act", "cat", "kudzu"];\n' + "/* a */ // x = ['7 7'\n\\\n" * 100_000 + "?",
        json.dumps({"7" * 10**6 + "\n": WORDS, "a": 1, "b": 2}),
        'x = ["act", "cat", "kudzu"]\ny = [' + "...a   " * 100_000 + "?",
        'x = ["act", "cat", "kudzu"]\ny = [*a' + " " * 10**6 + "?",
        'x = ["act", "cat", "kudzu"]\ny = [' + "." * 10**6 + "?",
    ],
    ids=[
        "comments after an array",
        "comments in a record",
        "backslashes in comments",
        "backslashes after strings",
        "a key",
        "spreads",
        "spaces",
        "dots",
    ],
)
def test_a_file_that_a_quadratic_pattern_would_never_finish(text, tmp_path):
    (tmp_path / "mine").write_text(text)
    result = piped(tmp_path, ROOT / "wordle.py", "abbey", "--words", "mine")
    assert result.stdout == b"abbey: kudzu\n"


def test_a_dictionary_in_json_may_define_the_word_words(secrets):
    document = {**dict.fromkeys(secrets, "a thing"), "words": ["lyrics", "speech"]}
    assert list(read_list(json.dumps(document).encode(), "mine")) == secrets


def test_scraps_of_every_form_give_words_or_a_message():
    rng = random.Random(0)
    scraps = [*"\n\n\n,,\t;|:=\"'[]{}()/#-*. 1", "act", "Word", "word", "total", "TO", "- ", "\xa0"]
    outcomes = set()
    for _ in range(3000):
        data = "".join(rng.choices(scraps, k=rng.randrange(20))).encode()
        try:
            outcomes.add(all(word.isalpha() for word in read_list(data, "mine")))
        except ValueError as error:
            outcomes.add(str(error)[:15])
    assert outcomes == {True, "'mine' holds no"}


@pytest.mark.parametrize(
    "text", ['{"act": ["do"], "words": ["speech"], "cat": ["pet"]}', "act, words,\ncat"]
)
def test_the_word_words_may_be_one_of_the_words(text):
    assert list(read_list(text.encode(), "mine")) == ["act", "words", "cat"]


def test_a_wrapped_list_has_no_header(secrets):
    text = "word, " + textwrap.fill(", ".join(secrets[:50]))
    assert list(read_list(text.encode(), "mine")) == ["word", *secrets[:50]]


def test_long_json_is_read_whole(english):
    expected = [word for word in english if "'" not in word]
    assert list(read_list(json.dumps(english).encode(), "mine")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "word,count\nact,7\ntotal,900\ncat,5\n",
        "total 900\nact 7\ncat 5\n",
        "word\tcount\nact\t7\ncat\t5\ntotal\t6\n",
    ],
)
def test_only_a_last_row_with_the_largest_number_is_a_sum(text):
    assert sorted(read_list(text.encode(), "mine")) == ["act", "cat", "total"]


@pytest.mark.parametrize(
    "text", ["word\nwork\nworld", "entry\nact\ncat", "Answer\nAct\nCat", "Zoo\nact\ncat", "words"]
)
def test_a_first_word_that_does_not_stand_out_as_a_label_is_kept(text):
    assert list(read_list(text.encode(), "mine")) == text.lower().split()


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_word_list_is_named(kind):
    data, looks_like = REFUSED[kind]
    with pytest.raises(ValueError, match=f"^'mine' holds no word list: .*{looks_like}"):
        read_list(data, "mine")


@pytest.mark.parametrize("script", ["highest_scoring_words.py", "wordle.py"])
def test_a_refusal_comes_before_any_prompt(script, tmp_path):
    (tmp_path / "mine").write_bytes(REFUSED["HTML"][0])
    result = piped(tmp_path, ROOT / script, "--words", "mine", typed=b"error\n")
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (1, b"", 1)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (
            "cat\n" * 1200 + "don't\x0b\n",
            'one word a line: 1,200 taken (cat, cat, cat, ...), 1 passed over (such as "don\'t")',
        ),
        (
            "word,n\nAct,1\ncat,2\n",
            "CSV: 2 taken (act, cat), 0 passed over; "
            "chosen by the label 'word', with the rest left out",
        ),
        (
            '["cat", "\\u001b[31m\xe9", "a b"]',
            "a JSON array: 1 taken (cat), 2 passed over (such as '\\x1b[31m\\xe9')",
        ),
        (
            "Pets\n- cat\n- dog\n",
            "a list with bullets or numbering: 2 taken (cat, dog), 1 passed over (such as 'Pets')",
        ),
    ],
    ids=["plain", "CSV", "JSON", "bullets"],
)
def test_the_line_of_evidence(text, line, tmp_path):
    (tmp_path / "mine").write_bytes(text.encode())
    result = piped(tmp_path, ROOT / "highest_scoring_words.py", "tac", "--words", "mine")
    assert result.stderr.decode() == f"highest_scoring_words: 'mine' is read as {line}\n"


@pytest.mark.parametrize(
    ("script", "text", "message"),
    [
        ("highest_scoring_words.py", "caf\xe9,1\nn\xe9,2", "CSV, its first entry is 'caf\\xe9'"),
        ("highest_scoring_words.py", '[{"id": 7}]', "JSON, its first entry is \"{'id': 7}\""),
        ("highest_scoring_words.py", "word,count\n", "CSV, it has no entry"),
        ("highest_scoring_words.py", "\n", "it has no entry"),
        ("wordle.py", "act,1\ncat,2", "five letters: it is read as CSV: 2 taken (act, cat)"),
    ],
)
def test_where_no_word_is_found_the_message_shows_the_file(script, text, message, tmp_path):
    (tmp_path / "mine").write_bytes(text.encode())
    result = piped(tmp_path, ROOT / script, "--words", "mine")
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (1, b"", 1)
    assert message in result.stderr.decode()


@pytest.mark.parametrize(
    ("name", "options"), [("wordle.txt", []), ("wordle_answers.txt", ["--absurdle"])]
)
@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("words\ncrane\nslate\n", "crane slate words"),
        ("Entry\ncrane\nslate\n", "crane entry slate"),
        ("words\ncrane,7\nslate,5\nmoist,3\n", "words"),
        ('["crane", "slate"]', "crane slate"),
    ],
)
def test_the_games_own_lists_have_an_entry_a_line(name, options, text, hint, tmp_path):
    (tmp_path / name).write_text(text)
    result = piped(tmp_path, ROOT / "wordle.py", *options, typed=b"hint\n")
    assert f"Possible secrets: {hint}\n" in result.stdout.decode()


def test_only_the_option_splits_a_line_of_words(tmp_path):
    (tmp_path / "wordle.txt").write_text("least slate stale")
    own = piped(tmp_path, ROOT / "wordle.py", "mummy")
    assert (own.returncode, own.stdout) == (1, b"")
    assert b"'wordle.txt' holds no usable word" in own.stderr
    chosen = piped(tmp_path, ROOT / "wordle.py", "mummy", "--words", "wordle.txt")
    assert chosen.stdout == b"mummy: least slate stale\n"
    assert chosen.stderr.endswith(b"; different words of five letters: 3\n")


@pytest.mark.parametrize(
    ("data", "multiple"),
    [
        ("\U0001f600\n".encode() + b"crane\n" * 300_000, 3),
        (b"crane, slate, moist, " * 100_000, 6),
        (b"[" + b'"crane", ' * 200_000 + b'"slate"]', 12),
        (b"x = [" + b'"crane", ' * 200_000 + b'"slate"]', 12),
    ],
    ids=["plain", "one line", "JSON", "a program"],
)
def test_memory_stays_in_proportion_to_the_file(data, multiple):
    tracemalloc.start()
    try:
        assert read_list(data, "mine").count >= 200_000
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < multiple * len(data)


@pytest.mark.parametrize("name", ["wordsEn.txt", "wordle.txt", "wordle_answers.txt"])
@pytest.mark.parametrize(
    ("script", "typed"), [("wordle.py", "abbey"), ("highest_scoring_words.py", "zzifhwyeat")]
)
def test_a_shipped_list_is_found_by_its_bare_name(script, typed, name, tmp_path):
    def run(path):
        result = piped(tmp_path, ROOT / script, typed, "--words", path)
        return result.returncode, result.stdout

    assert run(name) == (0, run(ROOT / name)[1])
    assert run(f"./{name}") == (1, b"")
    (tmp_path / name).write_text("wheat")
    assert run(name) == (0, run(f"./{name}")[1])
