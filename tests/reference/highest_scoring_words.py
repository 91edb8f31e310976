"""Highest scoring words, the plain way: try to build every word of the list from the letters."""

from string import ascii_lowercase

POINTS = {
    "a": 2, "b": 5, "c": 4, "d": 4, "e": 1, "f": 6, "g": 5,
    "h": 5, "i": 1, "j": 7, "k": 6, "l": 3, "m": 5, "n": 2,
    "o": 3, "p": 5, "q": 7, "r": 2, "s": 1, "t": 2, "u": 4,
    "v": 6, "w": 6, "x": 7, "y": 5, "z": 7,
}  # fmt: skip


def can_build(word, letters):
    """Return whether the letters build the word, each being used at most once."""
    unused = list(letters)
    for letter in word:
        if letter not in unused:
            return False
        unused.remove(letter)
    return True


def word_score(word):
    score = 0
    for letter in word:
        score += POINTS[letter]
    return score


def best_words(letters, words):
    """Return the highest score, and the words that reach it in alphabetical order."""
    best_score = 0
    winners = []
    for word in words:
        if can_build(word, letters):
            score = word_score(word)
            if score > best_score:
                best_score = score
                winners = [word]
            elif score == best_score:
                winners.append(word)
    return best_score, sorted(winners)


def are_valid(letters):
    for letter in letters:
        if letter not in ascii_lowercase:
            return False
    return 3 <= len(letters) <= 10


def main():
    answer = input("Enter between 3 and 10 lowercase letters: ")
    letters = "".join(answer.split())  # without its whitespace
    if not are_valid(letters):
        print("Incorrect input, giving up...")
        return
    with open("wordsEn.txt") as file:
        words = file.read().split()
    best_score, winners = best_words(letters, words)
    if len(winners) == 0:
        print("No word is built from some of those letters.")
        return
    print(f"The highest score is {best_score}.")
    if len(winners) == 1:
        print("The highest scoring word is", winners[0])
    else:
        print("The highest scoring words are, in alphabetical order:")
        for word in winners:
            print("    " + word)


if __name__ == "__main__":
    main()
