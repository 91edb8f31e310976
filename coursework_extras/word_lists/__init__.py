"""Read word lists as they are published. reader.read_list is the way in.

Data passes one way. A file imports only from those above it here, and reader.py joins them up.

    text.py           bytes become text, or are refused with what they look like
    entries.py        what the files below yield, and the WordList that counts it

    rows.py           a line becomes cells
    columns.py        what a label claims, and the one rule that chooses the column of words
    headers.py        which of the first rows are titles or a header
    grids.py          whether all of the cells are words of the list
    forms.py          a sample of the lines gives their form
    lines.py          lines of a known form give entries
    anki.py           an export from Anki loses the columns that are not the note's
    labels.py         whether a guess took only labels, as from records in YAML

    records.py        records become rows, for the same rule
    frames.py         a table that is spelt as one dict becomes records
    groups.py         whether names are those of groups, and which groups are of words
    headings.py       whether lines of words stand under such names, as in Week 1: act, cat, dog
    weak_headings.py  the same for one heading, or for Week 1 with no colon
    own_words.py      whether a record's word is its own, or one inside it
    documents.py      nested lists and dicts give entries
    json_text.py      JSON becomes such a document
    literals.py       so do the arrays and objects in a program
    values.py         what a program gives to a name for words, with its strings joined
    strings.py        the strings that hold a list become arrays too
    programs.py       which arrays are the list, and what lies outside them
    objects.py        whether the objects are the list, where no array is
    statements.py     whether the lines are code, where nothing in the program is the list

Each guess is a function, and each threshold a constant beside it. Most have examples on either side
of the threshold, which the tests run. tests/extras/test_list_choices.py has whole files besides.
"""
