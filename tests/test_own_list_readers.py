"""The scripts' own readers, on lists as people save them; and Wordle's on URLs."""

import gzip
import hashlib
import os
import random
import shutil
import socket

import pytest

import list_server
import wordle
from highest_scoring_words import read_words
from running import piped, script_output
from transcripts import ROOT
from wordle import get_wordle_list

WORD_GAME = "highest_scoring_words.py"
WORDS = ["least", "slate", "stale"]
CLEAN = "least\nslate\nstale\n"
ANSWER = (
    "Enter between 3 and 10 lowercase letters: The highest score is 9.\n"
    "The highest scoring words are, in alphabetical order:\n    least\n    slate\n    stale\n"
)
SAME_LINES = {
    "clean": CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "mixed line ends": b"least\rslate\r\nstale\n",
    "no final newline": CLEAN.strip().encode(),
    "blank lines": b"\n\nleast\n \t\nslate\n\nstale\n\n",
    "spaces": " least\t\nslate  \n\xa0stale\u3000\n".encode(),
    "case": b"LEAST\nSlate\nsTaLe\n",
    "UTF-8 BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16 LE": f"\ufeff{CLEAN}".upper().replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Latin-1": CLEAN.replace("\n", "\xa0\n").encode("latin-1"),
    "BOM, then Latin-1": b"\xef\xbb\xbf" + CLEAN.replace("\n", "\xa0\n").encode("latin-1"),
}
# Splitting or repairing any of these would add a word that the letters of "stalek" spell.
JUNK = "My tales list\ntale's\nst\xe9al\nsteal\x85it\ntales\x0cit\nsteal2\nsteal,\n"
SAME_WORDS = {
    **SAME_LINES,
    "any order": b"stale\nleast\nslate\n",
    "repeats": (CLEAN + CLEAN.upper()).encode(),
    "junk in UTF-8": f"{JUNK}sta\u212ae\ntales\u2028it\n{CLEAN * 4}".encode(),
    "junk in Latin-1": (JUNK + CLEAN * 4).encode("latin-1"),
    "a title in brackets": f"[My tales]\n<unk>\n</s>\n{CLEAN * 2}".encode(),
    "a DOS end mark": f"{CLEAN}\x1a".encode(),
    "UTF-16 cut inside a character": CLEAN.encode("utf-16") + b"x",
}
UNUSABLE = {
    "empty": (lambda path: path.write_bytes(b""), "holds no"),
    "blank": (lambda path: path.write_bytes(b" \r\n\n"), "holds no"),
    "one line": (lambda path: path.write_text(" ".join(WORDS)), "holds no"),
    "commas": (lambda path: path.write_text(",".join(WORDS)), "holds no"),
    "UTF-16 without a BOM": (lambda path: path.write_bytes(CLEAN.encode("utf-16-le")), "holds no"),
    "gzip": (lambda path: path.write_bytes(gzip.compress(CLEAN.encode(), 0, mtime=0)), "holds no"),
    "a folder": (lambda path: path.mkdir(), "Is a directory"),
    "a broken link": (lambda path: path.symlink_to("nowhere"), "No such file"),
    "too large": (lambda path: padded(path, 64 * 2**20 + 1), "over 64 MiB"),
    "endless": (lambda path: path.symlink_to("/dev/zero"), "over 64 MiB"),
}


def padded(path, size):
    path.write_text(CLEAN)
    os.truncate(path, size)


def assert_refused(result, name, cause):
    [line] = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert name in line
    assert cause in line


@pytest.mark.parametrize(
    ("name", "sha256"),
    [
        ("wordsEn.txt", "d047fc2eaab9e597a0dd7f92114493d7c94daeb40bc70e1754b99c7a9ef1acc5"),
        ("wordle.txt", "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579"),
        ("wordle_answers.txt", "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee"),
    ],
)
def test_the_shipped_lists_are_unchanged(name, sha256):
    assert hashlib.sha256((ROOT / name).read_bytes()).hexdigest() == sha256


@pytest.mark.parametrize("form", SAME_WORDS)
def test_the_word_game_reads_every_form(form, tmp_path):
    (tmp_path / "wordsEn.txt").write_bytes(SAME_WORDS[form])
    assert script_output(tmp_path, WORD_GAME, typed="stalek\n") == ANSWER


def test_the_word_game_reads_every_entry_of_a_long_list(english):
    assert [word for word in read_words(str(ROOT / "wordsEn.txt")) if word] == english


@pytest.mark.parametrize("form", UNUSABLE)
def test_the_word_game_names_an_unusable_list(form, tmp_path):
    make, cause = UNUSABLE[form]
    make(tmp_path / "wordsEn.txt")
    assert_refused(piped(tmp_path, ROOT / WORD_GAME, typed=b"abc\n"), "wordsEn.txt", cause)


@pytest.mark.parametrize("forbidden", [b"", b"\0"], ids=["random bytes", "those without a NUL"])
def test_a_binary_file_is_not_text_although_it_holds_a_word(forbidden, tmp_path):
    noise = random.Random(9).randbytes(5000).translate(None, forbidden)
    (path := tmp_path / "wordsEn.txt").write_bytes(b"cab\n" + noise)
    assert_refused(piped(tmp_path, ROOT / WORD_GAME, typed=b"abc\n"), "wordsEn.txt", "not text")
    assert get_wordle_list(path) == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n"], ids=["LF", "CRLF", "double-spaced"])
@pytest.mark.parametrize("junk_first", [False, True])
@pytest.mark.parametrize(
    ("words", "junk", "warns"),
    [(3, 3, False), (3, 4, True), (3000, 2700, False), (3000, 3300, True)],
)
def test_the_word_game_warns_where_most_entries_are_passed_over(
    words, junk, warns, junk_first, line_end, tmp_path
):
    entries = WORDS * (words // 3) + ["tales/S"] * junk
    text = line_end.join(["", *(entries[::-1] if junk_first else entries)])
    (tmp_path / "wordsEn.txt").write_bytes(text.encode())
    result = piped(tmp_path, ROOT / WORD_GAME, typed=b"stalek\n")
    assert (result.returncode, result.stdout.decode()) == (0, ANSWER)
    line = "highest_scoring_words: most entries of 'wordsEn.txt' are passed over\n"
    assert result.stderr.decode() == (line if warns else "")


@pytest.mark.parametrize("period", range(3, 12))
@pytest.mark.parametrize("is_mostly_junk", [False, True])
def test_no_period_in_a_list_fools_the_warning(period, is_mostly_junk, tmp_path, capsys):
    rare, common = ("least", "tales/S") if is_mostly_junk else ("tales/S", "least")
    for length in (1500, 2500, 3500, 4500, 5500):
        lines = [common if number % period else rare for number in range(length)]
        (tmp_path / "list").write_text("\n".join(lines))
        read_words(str(tmp_path / "list"))
        assert ("passed over" in capsys.readouterr().err) == is_mostly_junk


def test_the_word_game_finds_one_word_that_its_sample_misses(tmp_path):
    (tmp_path / "wordsEn.txt").write_text("x1\n" + CLEAN + "x1\n" * 9000)
    result = piped(tmp_path, ROOT / WORD_GAME, typed=b"stalek\n")
    assert (result.returncode, result.stdout.decode()) == (0, ANSWER)


def test_the_word_game_without_any_list(tmp_path):
    shutil.copy(ROOT / WORD_GAME, tmp_path)
    assert_refused(piped(tmp_path, WORD_GAME, typed=b"abc\n"), "wordsEn.txt", "No such file")


def test_a_list_of_exactly_64_mib(tmp_path):
    padded(tmp_path / "wordsEn.txt", 64 * 2**20)
    assert script_output(tmp_path, WORD_GAME, typed="stale\n") == ANSWER
    assert get_wordle_list(tmp_path / "wordsEn.txt")[:3] == WORDS


@pytest.mark.parametrize("form", SAME_LINES)
def test_get_wordle_list_reads_every_form(form, tmp_path):
    path = tmp_path / "my lists #2 \xe9.txt"
    path.write_bytes(SAME_LINES[form])
    assert get_wordle_list(str(path)) == get_wordle_list(path.as_uri()) == WORDS


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "utf-16"])
def test_get_wordle_list_keeps_every_line_in_order(encoding, tmp_path):
    (path := tmp_path / "list").write_text("My List\nzoo\nCAF\xc9\nzoo\n", encoding=encoding)
    assert get_wordle_list(path) == ["my list", "zoo", "caf\xe9", "zoo"]


@pytest.mark.parametrize(
    "form",
    ["empty", "gzip", "UTF-16 without a BOM", "a folder", "a broken link", "too large", "endless"],
)
def test_get_wordle_list_without_text(form, tmp_path):
    UNUSABLE[form][0](path := tmp_path / "list")
    assert get_wordle_list(path) == get_wordle_list(path.as_uri()) == []


@pytest.mark.parametrize(
    "url", ["", "a\0b", "http://", "http://[", "http://127.0.0.1:x", "data:,a"]
)
def test_a_malformed_url(url, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    assert get_wordle_list(url) == []


@pytest.mark.parametrize("path", ["/list", "/no-length", "/chunked", "/redirect"])
def test_a_list_over_http(path, server):
    assert get_wordle_list(server + path) == list_server.WORDS


@pytest.mark.parametrize(
    "path",
    "/404 /500 /redirect-loop /cut-short /chunks-cut-short /not-http /hang-up /flood".split(),
)
def test_a_failed_download(path, server, capsys):
    assert get_wordle_list(server + path) == []
    assert capsys.readouterr() == ("", "")


def test_a_refused_connection(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        assert get_wordle_list(f"http://127.0.0.1:{not_listening.getsockname()[1]}/") == []


@pytest.mark.parametrize("path", ["/stall", "/stall-in-body", "/trickle", "/trickle-in-headers"])
def test_a_server_that_never_finishes(path, server, monkeypatch):
    monkeypatch.setattr(wordle, "MAX_SECONDS", 0.2)
    assert get_wordle_list(server + path) == []


@pytest.mark.full
def test_the_real_deadline_lets_the_interpreter_exit(server):
    code = f"import wordle; print(wordle.get_wordle_list('{server}/trickle'))"
    result = piped(ROOT, "-c", code, env={"no_proxy": "*"})
    assert (result.returncode, result.stdout, result.stderr) == (0, b"[]\n", b"")


@pytest.mark.parametrize("form", SAME_WORDS)
def test_the_wordle_game_reads_every_form(form, tmp_path):
    (tmp_path / "list").write_bytes(SAME_WORDS[form])
    result = piped(tmp_path, ROOT / "wordle.py", "--words", "list", typed=b"hint\nmummy\n")
    assert b"Possible secrets: least slate stale\nmummy  .....  3 words left\n" in result.stdout
    is_clean = form in [*SAME_LINES, "any order", "repeats"]
    assert (result.returncode, result.stderr.count(b"\n")) == (0, 0 if is_clean else 1)


@pytest.mark.parametrize("form", [form for form in UNUSABLE if form not in ("one line", "commas")])
@pytest.mark.parametrize("command", [("wordle.py",), (WORD_GAME, "abc")], ids=["wordle", "words"])
def test_the_words_option_names_an_unusable_list(command, form, tmp_path):
    make, cause = UNUSABLE[form]
    make(tmp_path / "mine")
    result = piped(tmp_path, ROOT / command[0], *command[1:], "--words", "mine")
    assert_refused(result, "mine", cause)


def test_the_wordle_game_over_http(server, tmp_path):
    arguments = [ROOT / "wordle.py", "--words", f"{server}/redirect"]
    result = piped(tmp_path, *arguments, typed=b"hint\n", env={"no_proxy": "*"})
    assert b"Possible secrets: apple cynic float\n" in result.stdout


@pytest.mark.parametrize(
    ("path", "cause"),
    [("/404", "404"), ("/cut-short", "cut short"), ("/redirect-loop", "loop"), ("/not-http", "Cy")],
)
def test_the_wordle_game_names_a_failed_download(path, cause, server, tmp_path):
    result = piped(tmp_path, ROOT / "wordle.py", "--words", server + path, env={"no_proxy": "*"})
    assert_refused(result, server + path, cause)


def test_the_wordle_game_without_room_for_a_thread(monkeypatch, capsys):
    def start(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr("threading.Thread.start", start)
    assert wordle.main(["--words", os.devnull]) == 1
    assert capsys.readouterr() == ("", "wordle: out of memory\n")
