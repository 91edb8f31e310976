"""A correct word game: all of the scores first, and sys.exit to end early."""

import sys
from string import ascii_lowercase

VALUES = dict(zip(ascii_lowercase, map(int, "25441655176352357212466757")))


def can_lay(word, letters):
    tiles = list(letters)
    for letter in word:
        if letter not in tiles:
            return False
        tiles.remove(letter)
    return True


def scores(letters, words):
    return {word: sum(VALUES[c] for c in word) for word in words if can_lay(word, letters)}


def best_words(letters, words):
    scored = scores(letters, words)
    best = max(scored.values(), default=0)
    return best, sorted(word for word in scored if scored[word] == best)


if __name__ == "__main__":
    letters = "".join(input("Enter between 3 and 10 lowercase letters: ").split())
    if not 3 <= len(letters) <= 10 or any(c not in ascii_lowercase for c in letters):
        print("Incorrect input, giving up...")
        sys.exit()
    with open("wordsEn.txt") as file:
        best, winners = best_words(letters, file.read().split())
    if not winners:
        print("No word is built from some of those letters.")
        sys.exit()
    print(f"The highest score is {best}.")
    if len(winners) == 1:
        print("The highest scoring word is", winners[0])
    else:
        print("The highest scoring words are, in alphabetical order:")
        for word in winners:
            print("    " + word)
