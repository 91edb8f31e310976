"""Which part of a file --words takes, where it has several, and which label it says chose that."""

import re

import pytest

from coursework_extras.word_lists.reader import read_list

NO_DECK = "#separator:tab\n#guid column:1\n#notetype column:2\n#tags column:3\n"

# A whole file, its words, and the labels that chose them.
ANKI = [
    (NO_DECK + "g1\tBasic\tcat\tchat\t\ng2\tBasic\tdog\tchien\t\n", "cat dog"),
    (NO_DECK + "g1\tBasic\tcat\tchat\tpet\ng2\tBasic\tdog\tchien\thound\n", "cat dog"),
    (NO_DECK + "g1\tBasic\ta cat\tle chat\tpet\ng2\tBasic\tdog\tle chien\thound\n"
     "g3\tBasic\tan eel\tune anguille\tfish", "dog"),
    ("#guid column:1\n#tags column:2\nab\tcat\t\ncd\tdog\t\n", "cat dog"),
    ("#notetype column:1\n#tags column:3\nBasic\t\u732b\tcat\t\nBasic\t\u72ac\tdog\t\n", "cat dog"),
    ("#tags column:1\npet\tcat\tchat\nhound\tdog\tchien\n", "cat dog"),
    ("#notetype column:1\n#tags column:2\nBasic\tpet\tcat\tchat\nBasic\thound\tdog\tchien",
     "cat dog"),
    ("#deck column:1\nPets,cat,a feline\nPets,dog,a hound\n", "cat dog"),
    ("#deck column:1\nMine::Pets;cat;a pet, small\nMine::Pets;dog;a pet, loud\n", "cat dog"),
    ('#deck column:1\n"Pets, small"|cat|a; b\n"Pets, large"|dog|c; d\n', "cat dog"),
    ("#deck column:1\nPets,cat,a feline\nPets,dog,a\thound\n", "cat dog"),
    ("#deck column:1\nPets, all\tcat\nPets, all\tdog\n", "cat dog"),
]  # fmt: skip
TABLES_IN_JSON = [
    ('{"columns":["count"],"index":["act","cat","dog","eel"],"data":[[7],[5],[1],[2]]}',
     "act cat dog eel"),
    ('{"columns":["pos"],"index":["act","cat"],"data":[["verb"],["noun"]]}', "act cat"),
    ('{"columns":["key"],"index":["a","b"],"data":[["act"],["cat"]]}', "act cat"),
    ('{"columns":["word"],"index":["ann","bob"],"data":[["act"],["cat"]]}', "act cat", "word"),
    ('{"name":"count","index":["act","cat"],"data":[7,5]}', "act cat"),
    ('{"name":null,"index":[0,1],"data":["act","cat"]}', "act cat"),
    ('{"0":{"0":"cat","1":"dog"},"1":{"0":7,"1":5}}', "cat dog"),
    ('{"0":{"0":7,"1":5},"1":{"0":"cat","1":"dog"},"2":{"0":1,"1":null}}', "cat dog"),
    ('{"0":{"0":"act","1":"cat","2":"dog"},"1":{"0":"verb","1":"noun","2":"noun"}}', "act cat dog"),
    ('{"0":{"0":"cat","1":7},"1":{"0":"dog","1":5}}', "cat dog"),
    ('{"0":{"0":"act","1":"do"},"1":{"0":"cat","1":"pet"},"2":{"0":"dog","1":"cur"}}',
     "act cat dog"),
    ('{"data":{"key":{"0":"cat","1":"dog"},"n":{"0":7,"1":5}}}', "cat dog"),
    ('[["act","cat","dog"],["cat","eel","fox"],["dog","act","gnu"]]',
     "act cat dog cat eel fox dog act gnu"),
    ('[["act","cat","dog"],["act","eel","fox"],["dog","act","gnu"]]',
     "act cat dog act eel fox dog act gnu"),
    ('[["act",7],["cat","dog"]]', "act cat dog"),
    ('[["act","yes","no"],["cat","no","yes"],["dog","yes","yes"]]', "act cat dog"),
    ('[["cats","cat","noun"],["cat","cat","noun"],["dog","dog","noun"]]', "cats cat dog"),
]  # fmt: skip
GROUPS = [
    ('{"easy_words":["cat","dog"],"hard_words":["zebra"]}', "cat dog zebra"),
    ('{"solutions":["cigar","rebut"],"valid_words":["aahed"]}', "cigar rebut aahed"),
    ('{"solutions":["cigar"],"valid_words":["aahed"]}', "cigar aahed"),
    ('{"groups":{"Long Words":[{"name":"zebra"}],"Pets":[{"name":"cat"},{"name":"dog"}]}}',
     "zebra cat dog"),
    ('{"words_3":["cat"],"words_5":["zebra"]}', "cat zebra"),
    ('{"easy_word_list":["cat"],"hard_word_list":["zebra"]}', "cat zebra"),
    ('{"Long Words":["zebra"],"Food":["pie"],"Sport":["golf"]}', "zebra pie golf"),
    ('{"Word games":["chess"],"Pets":["cat"]}', "chess cat"),
    ('{"Word games":["chess","scrabble"],"Pets":["cat","dog","eel"]}',
     "chess scrabble cat dog eel"),
    ('{"Word games":["chess","scrabble"],"Pets":["cat","dog"]}', "chess scrabble", "Word games"),
    ('{"categories":{"pets":["cat"]},"bonus_words":["zebra"]}', "cat zebra"),
    ('[{"level":1,"easy_words":["cat"],"hard_words":["zebra"]}]',
     "cat zebra", "easy_words", "hard_words"),
    ('{"words":["cat","dog"],"stop_words":["the"]}', "cat dog", "words"),
    ('{"stop_words":["the"],"words":["cat","dog"]}', "cat dog", "words"),
    ('{"stop_words":["the"],"solutions":["cat","dog"]}', "cat dog", "solutions"),
    ('{"stop_words":["the"],"tags":["easy"]}', "the", "stop_words"),
    ('{"Bad guys":["ogre"],"Long Words":["zebra"]}', "ogre zebra"),
    ('{"tags":["easy"],"word_list":["cat","dog"]}', "cat dog", "word_list"),
    ('{"word_list":["cat","dog"],"players":["ann"]}', "cat dog", "word_list"),
    ('{"tags":["easy"],"easy_words":["cat"],"hard_words":["zebra"]}',
     "cat zebra", "easy_words", "hard_words"),
    ('{"letters":["a","c","t"],"valid_words":["act","cat"]}', "act cat", "valid_words"),
    ('{"meta":{"tags":["easy"]},"board":{"rows":6},"valid_words":["cat"]}', "cat", "valid_words"),
    ('{"board":{"rows":6},"word_counts":{"cat":7,"dog":5}}', "cat dog", "word_counts"),
    ('{"vocabulary":["cat","act"],"word_types":["noun","verb"]}', "cat act", "vocabulary"),
    ('{"player":["ann","bob"],"target_word":["cat","dog"]}', "cat dog", "target_word"),
    ('{"word_en":["cat","dog"],"word_fr":["chat","chien"]}', "cat dog", "word_en"),
    ('{"languages":["en"],"valid_words":["cat"]}', "cat", "valid_words"),
    ('{"Languages":["latin"],"Long Words":["zebra"]}', "latin zebra"),
    ('{"words":{"3":["cat","act"],"5":["crane"]}}', "cat act crane"),
    ('{"lexicon":{"3":["cat","act"],"5":["crane"]}}', "cat act crane"),
    ('{"name":"mine","words":{"1":"cat","2":"dog"}}', "cat dog", "words"),
    ('{"cats":{"1":["a pet"]},"dogs":{"1":["a hound"]}}', "cats dogs"),
    ('[{"name":"Week 1","list":["cat"]},{"name":"Week 2","list":["dog"]}]', "cat dog"),
    ('[{"id":1,"list":["cat"]},{"id":2,"list":["dog"]}]', "cat dog"),
]  # fmt: skip
COLUMNS = [
    ("Vocabulary,Word type\ncat,noun\ndog,noun\nact,verb\n", "cat dog act"),
    ("vocabulary;word type\ncat;noun\ndog;noun\nact;verb\n", "cat dog act"),
    ("word_class,name\nnoun,cat\nverb,act\n", "cat act"),
    ("Type of word,Vocabulary\nnoun,cat\nverb,act\n", "cat act"),
    ("Word family,Vocabulary\npets,cat\npets,dog\ndeeds,act\n", "cat dog act"),
    ("Vocabulary,Related words\ncat,pet\ndog,hound\n", "cat dog"),
    ("root_word,clue\ncat,pet\ndog,hound\n", "cat dog", "root_word"),
    ("scrabble,word game\ncat,small pet\n", "scrabble cat"),
    ("Player,Word guessed\nann,cat\nbob,dog\n", "cat dog", "Word guessed"),
    ("French,English translation\nchat,cat\nchien,dog\n", "cat dog", "English translation"),
    ("Player,Word of the day\nann,cat\nbob,cat\ncy,dog\n", "cat cat dog", "Word of the day"),
    ("word count\ncat 7\ndog 5\n", "cat dog", "word"),
    ('[["Clue","Answer"],["pet","cat"],["hound","dog"]]', "cat dog", "Answer"),
    ('[{"name":"cat","word_type":"noun"},{"name":"dog","word_type":"noun"},'
     '{"name":"act","word_type":"verb"}]', "cat dog act"),
    ('[{"word_type":"noun","name":"cat"},{"word_type":"verb","name":"act"}]', "cat act"),
    ('[{"word":"cat","word_type":"noun"},{"word":null,"word_type":"verb"}]', "cat", "word"),
    ('[{"name":"cat","related_words":["pet"]},{"name":"dog","related_words":["cur"]}]', "cat dog"),
    ('[{"player":"ann","target_word":"cat"},{"player":"bob","target_word":"dog"}]',
     "cat dog", "target_word"),
    ('[{"word":"cat"},{"word":"dog"}]', "cat dog"),
    ("x = [{n: 1, word: 'cat'}, {n: 2, word: 'dog'}]", "cat dog", "word"),
]  # fmt: skip
RECORDS_IN_RECORDS = [
    ('[{"id":1,"fields":{"word":"cat"}},{"id":2,"fields":{"word":"dog"}}]', "cat dog"),
    ('[{"id":1,"fields":{"word":"cat"}}]', "cat"),
    ('[{"id":"recA","fields":{"pos":"noun","word":"cat"}},{"id":"recB","fields":{"word":"dog"}}]',
     "cat dog", "word"),
    ('[{"model":"a.b","fields":{"key":"cat","n":7}},{"model":"a.b","fields":{"key":"dog","n":5}}]',
     "cat dog"),
    ('[{"node":{"data":{"word":"cat"}}},{"node":{"data":{"word":"dog"}}}]', "cat dog"),
    ('[{"tags":["easy"],"node":{"word":"cat"}},{"tags":[],"node":{"word":"dog"}}]', "cat dog"),
    ('[{"hints":{"word":"pet"},"fields":{"word":"cat"}}]', "cat"),
    ('[{"by":"ann","word":{"text":"cat"}},{"by":"bob","word":{"text":"dog"}}]', "cat dog", "word"),
    ('[{"name":"cat","info":{"sound":"mew"}},{"name":"dog","info":{"sound":"woof"}}]', "cat dog"),
    ('[{"id":1,"words":{"act":"deed"}},{"id":2,"words":{"cat":"pet"}}]', "act cat", "words"),
    ('[{"team":"red","guess":{"word":"crane"}},{"team":"blue","guess":{"word":"moist"}}]',
     "crane moist", "word"),
    ('[{"team":"red","turn":{"answer":"crane"}},{"team":"red","turn":{"answer":"moist"}}]',
     "crane moist", "answer"),
]  # fmt: skip
DETAILS_IN_RECORDS = [
    ('[{"name":"cat","translation":{"word":"chat"}},{"name":"dog","translation":{"word":"chien"}}]',
     "cat dog"),
    ('[{"name":"cat","definition":{"english":"a pet","french":"un chat"}},'
     '{"name":"dog","definition":{"english":"a hound","french":"un chien"}}]', "cat dog"),
    ('[{"name":"cat","Translation":{"word":"chat"}}]', "cat"),
    ('[{"name":"cat","synonym":{"word":"puss"}},{"name":"dog"}]', "cat dog"),
    ('[{"name":null,"rhyme":{"word":"fact"}},{"name":"cat","rhyme":{"word":"hat"}},'
     '{"name":"dog","rhyme":{"word":"log"}}]', "cat dog"),
    ('[{"name":"cat","category":{"term":"pet"}},{"name":"oak","category":{"term":"tree"}}]',
     "cat oak"),
    ("x = [{name: 'cat', rhyme: {word: 'hat'}}, {name: 'dog', rhyme: {word: 'log'}}]", "cat dog"),
    ('[{"id":1,"fields":{"word":"cat"},"translation":{"word":"chat"}}]', "cat"),
    # These records have no word of their own.
    ('[{"id":1,"translation":{"word":"chat"}},{"id":2,"translation":{"word":"chien"}}]',
     "chat chien"),
    ('[{"tags":["easy"],"translation":{"word":"chat"}}]', "chat"),
    ('[{"to":"fr","translation":{"word":"chat"}},{"to":"fr","translation":{"word":"chien"}}]',
     "chat chien", "word"),
    ('[{"level":"easy","category":{"name":"pets","words":["cat"]}}]', "cat", "words"),
]  # fmt: skip


def two_records(fields):
    """A stands for cat and then dog, and B for chat and then chien."""
    pairs = [("cat", "chat"), ("dog", "chien")]
    return "[{" + "},{".join(fields.replace("A", a).replace("B", b) for a, b in pairs) + "}]"


OWN_OR_INNER = [
    ('[{"category":"Birds","clue":{"answer":"crane"}},'
     '{"category":"Weather","clue":{"answer":"moist"}}]', "crane moist", "answer"),
    (two_records('"author":"B","definition":{"word":"A"}'), "cat dog", "word"),
    (two_records('"language":"B","translation":{"word":"A"}'), "cat dog", "word"),
    (two_records('"user":"B","form":{"word":"A"}'), "cat dog", "word"),
    (two_records('"name":"B","form":{"word":"A"}'), "cat dog", "word"),
    (two_records('"title":"B","hint":{"solution":"A"}'), "cat dog", "solution"),
    (two_records('"french":"B","translation":{"english":"A"}'), "cat dog", "english"),
    (two_records('"vocab":"A","translation":{"word":"B"}'), "cat dog"),
    (two_records('"title":"A","definition":{"word":"B"}'), "cat dog"),
    (two_records('"name":"A","translation":["B"]'), "cat dog"),
    (two_records('"name":"A","meaning":["B"],"tags":["pet"]'), "cat dog"),
    (two_records('"level":"B","translation":["A"]'), "cat dog"),
    (two_records('"name":"B","list":["A"]'), "cat dog"),
    (two_records('"vocab":"A","translation":{"word":"B"},"example":{"english":"my A"}'), "cat dog"),
    # No word is named in these translations, so their keys are a group's words.
    (two_records('"level":"B","translation":{"A":"un B"}'), "cat dog"),
    # Most records have their word as text under the label of a gloss.
    ('[{"translation":"chat"},{"translation":"chien"},{"translation":{"word":"rat"}}]',
     "chat chien"),
]  # fmt: skip
ENDED_ARRAYS = [
    ('const char *w[] = {"act", "cat", "dog", NULL};', "act cat dog"),
    ('#include <stdio.h>\nchar *w[] = {\n"act",\n"cat",\n(char *) 0, /* end */\n};', "act cat"),
    ('const char *w[]{"act", "cat", nullptr};', "act cat"),
    ('struct card w[] = {{"act", 7}, {"cat", 5}, {NULL, 0}};', "act cat"),
]
FILES = ANKI + TABLES_IN_JSON + GROUPS + COLUMNS + ENDED_ARRAYS
FILES += RECORDS_IN_RECORDS + DETAILS_IN_RECORDS
FILES += OWN_OR_INNER


def ending_of(words):
    return "".join(words.evidence().partition("; ")[1:])


@pytest.mark.parametrize("row", FILES, ids=lambda row: row[0])
def test_a_file_gives_its_words_and_names_the_labels_that_left_others_out(row):
    text, expected, *labels = row
    words = read_list(text.encode(), "mine")
    assert list(words) == expected.split()
    assert not words.is_taken_whole()
    chosen = re.search("; chosen by the labels? (.*), with .* left out$", words.evidence())
    assert (chosen[1].split("'")[1::2] if chosen else []) == labels


@pytest.mark.parametrize(
    ("text", "expected", "ending"),
    [
        ('{"valid_words":["crane","moist"],"messages":["Genius","Great"]}',
         "crane moist genius great", "; 'messages' taken along with 'valid_words'"),
        ('{"tags":["easy"],"messages":["Great"],"valid_words":["crane"]}', "great crane",
         "; 'messages' taken along with 'valid_words', and the rest left out"),
        ('{"valid_words":["crane"],"scores":[1,2]}', "crane",
         "; chosen by the label 'valid_words', with the rest left out"),
        ('[{"id":1,"guess":{"word":"crane"},"scores":[1,2]}]', "crane", ""),
        ('{"valid_words":["crane","moist"],"team":[{"n":1,"name":"ann"}]}', "crane moist", ""),
        ('{"my_words":["act"],"as":["be"],"bs":["cat"],"cs":["dog"],"ds":["eel"]}',
         "act be cat dog eel", "; 'as', 'bs', 'cs', ... taken along with 'my_words'"),
        ('[{"id":1,"guess":{"word":"crane"},"players":["ann"]}]', "crane ann",
         "; 'players' taken along with 'word'"),
        ('{"easy":["cat"],"hard":["zebra"]}', "cat zebra", ""),
    ],
)  # fmt: skip
def test_arrays_that_are_taken_along_with_a_labelled_one_are_named(text, expected, ending):
    words = read_list(text.encode(), "mine")
    assert list(words) == expected.split()
    assert ending_of(words) == ending


@pytest.mark.parametrize(
    ("record", "expected", "ending"),
    [
        ('"name":"A","translation":{"word":"B"}', "cat dog", "; 'translation' left out"),
        ('"name":"A","translation":["B"]', "cat dog", "; 'translation' left out"),
        ('"name":"A","info":{"sound":"B"}', "cat dog", ""),
        ('"name":"A","translation":{"word":"le B"}', "cat dog", ""),
        ('"name":"A","scores":[1,2]', "cat dog", ""),
        ('"category":"A","clue":{"answer":"B"}', "chat chien",
         "; chosen by the label 'answer', with 'category' left out"),
        ('"category":"my A","clue":{"answer":"B"}', "chat chien",
         "; chosen by the label 'answer', with the rest left out"),
        ('"topic":"A","members":["B"]', "chat chien", "; 'topic' left out"),
        ('"team":"A","guess":{"word":"B"},"players":["ann"]', "chat chien ann ann",
         "; 'players' taken along with 'word', and 'team' left out"),
    ],
)  # fmt: skip
def test_of_an_own_and_an_inner_word_the_one_left_out_is_named(record, expected, ending):
    words = read_list(two_records(record).encode(), "mine")
    assert (list(words), ending_of(words)) == (expected.split(), ending)


def test_a_refusal_names_the_label_too():
    with pytest.raises(ValueError, match="no entry; chosen by the label 'words'"):
        read_list(b'{"words": [], "pets": ["cat"]}', "mine")


def test_many_labels_make_no_long_line():
    groups = ", ".join(f'"words_{n}": ["cat"]' for n in range(50))
    words = read_list(f'{{"tags": ["easy"], {groups}}}'.encode(), "mine")
    assert "labels 'words_0', 'words_1', 'words_2', ..., with" in words.evidence()


@pytest.mark.parametrize("words", ['[{"english": "cat"}, {"english": "dog"}]', '["cat", "dog"]'])
def test_a_lone_key_over_a_list_called_words_is_only_its_name(words):
    text = f'{{"default": {{"name": "mine", "words": {words}}}}}'
    assert list(read_list(text.encode(), "mine")) == ["cat", "dog"]
