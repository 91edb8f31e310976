"""--words, on lists as they are published."""

import bz2
import gzip
import io
import json
import lzma
import random
import tarfile
import tracemalloc
import zipfile

import pytest

from coursework_extras.word_lists.reader import read_list
from running import piped
from transcripts import ROOT

SAMPLES = ROOT / "tests" / "extras" / "samples"
WORDS = ["act", "cat", "kudzu"]
PLAIN = b"act\ncat\nkudzu\n"

# Each holds exactly WORDS, and its remark has the second text.
FORMS = {
    "Hunspell": ("4\n# note\n\tremark\nact/GS\ncat\nkudzu/1,2\tpo:noun\nNew York/M\n", "stems"),
    "Hunspell with fields": ("act/G\ncat po:noun\nkudzu/S\ndon't/S\n", "stems"),
    "definitions": ("ACT to do, or to play\nCAT a feline; a pet\nKUDZU\n", "definition"),
    "definitions below a title": ("Official list\nACT to do\nCAT a pet\nKUDZU a vine\n", "first"),
    "a labelled glossary": ("word meaning\nact to do\ncat - a pet\nkudzu (n.) a vine", "first"),
    "a tabbed glossary": ('Some list (2019).\n\nACT\t"do" it\nCAT\ta pet\nKUDZU\t"vine', "TSV"),
    "definitions after colons": ("act: to do\ncat: a pet, or not\nkudzu:a vine\n", "table"),
    "counts": ("Wort Anzahl\nact 731\ncat  1,512\nkudzu 3e-7\nice cream 9\n", "count"),
    "counts first": ("    731 act\n    512 cat\n      3 kudzu\n      2 ice cream\n", "count"),
    "numbered": ("rank word freq\n1. act 731\n2. cat 512\n3. kudzu 3\n", "count"),
    "numbered, with more": ("731 act vvi 4\n512 cat nn1 3\n3 kudzu nn1 1\n", "number"),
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
    "a JSON array": ('[\n "ACT",\n "c\\u0061t", "don\'t",\n "\xa0kudzu"\n]\n', None),
    "a JSON array from a program": ('// mine\n```json\n["act", "cat", "kudzu",]\n```\n', None),
    "plain with a title and a phrase": ("My list\nact\ncat\nkudzu\nice cream\n", None),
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
    "JSON without a comma": (b'["least" "slate"]', "broken JSON"),
    "JSON of objects": (b'[{"word": "least"}]', "not an array of strings"),
    "JSON lines": (b'{"least": 1}\n{"slate": 2}\n', "more than one JSON value"),
    "JSON in a wrapper": (b'{"words": ["least", "slate"]}', "inside an object"),
    "JSON nested without end": (b'{"least":' + b"[" * 10**6, "broken JSON"),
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


@pytest.mark.parametrize("saved_as", ["utf-8", "utf-16", "utf-8-sig", "latin-1"])
@pytest.mark.parametrize("form", FORMS)
def test_a_form_gives_its_words_and_no_others(form, saved_as):
    text, remark = FORMS[form]
    line_end = {"utf-8": "\n", "latin-1": "\r"}.get(saved_as, "\r\n")
    words = read_list(text.replace("\n", line_end).encode(saved_as), "mine")
    assert list(words) == WORDS
    assert [remark in note for note in words.notes("mine")] == ([True] if remark else [])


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


def test_long_json_is_read_whole(english):
    expected = [word for word in english if "'" not in word]
    assert list(read_list(json.dumps(english).encode(), "mine")) == expected


def test_rows_of_words_are_no_definitions():
    assert read_list(b"least slate stale\napple cynic float\n", "mine").count == 0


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
    ("words", "others", "is_said"),
    [(899, 100, True), (900, 100, False), (100, 99, False), (3, 4, True)],
)
def test_many_entries_passed_over_are_counted_with_an_example(words, others, is_said):
    notes = read_list(b"cat\n" * words + b"don't\x0b\n" * others, "mine").notes("mine")
    expected = (
        f"""'mine': {others} of its {words + others} entries are passed over, such as "don't\""""
    )
    assert notes == ([expected] if is_said else [])


@pytest.mark.parametrize(
    "data",
    [
        "\U0001f600\n".encode() + b"crane\n" * 300_000,
        '["\U0001f600", '.encode() + b'"crane", ' * 200_000 + b'"slate"]',
    ],
    ids=["plain", "JSON"],
)
def test_memory_stays_near_the_size_of_the_file(data):
    tracemalloc.start()
    try:
        assert read_list(data, "mine").count >= 200_000
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(data)
