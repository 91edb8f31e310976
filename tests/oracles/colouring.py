"""Wordle's clue in two passes, with no pool and no recursion: the independent check of aux."""


def pattern(secret, word):
    marks = ["."] * len(word)
    unmatched = list(secret)
    for place, letter in enumerate(word):
        if secret[place] == letter:
            marks[place] = "G"
            unmatched.remove(letter)
    for place, letter in enumerate(word):
        if marks[place] == "." and letter in unmatched:
            marks[place] = "y"
            unmatched.remove(letter)
    return "".join(marks)
