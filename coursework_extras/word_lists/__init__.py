"""Read word lists as they are published. reader.read_list is the way in.

Data passes one way. A file imports only from those above it here, and reader.py joins them up.

    text.py        bytes become text, or are refused with what they look like
    entries.py     what the files below yield, and the WordList that counts it

    rows.py        a line becomes cells
    columns.py     the one rule that chooses the column of words
    headers.py     which of the first rows are titles or a header
    grids.py       whether all of the cells are words of the list
    forms.py       a sample of the lines gives their form
    lines.py       lines of a known form give entries

    documents.py   JSON gives entries
    programs.py    a program's arrays give entries

Each guess is a function, and each threshold a constant beside it. The function's examples, which
the tests run, stand on either side of the threshold.
"""
