"""How many guesses some Wordle secrets need, by trying every guess against every clue."""

from functools import cache

from oracles.colouring import pattern


def groups(secrets, guess):
    found = {}
    for secret in secrets:
        found.setdefault(pattern(secret, guess), []).append(secret)
    return found


def solver(guesses):
    """A function from secrets to the guesses that always win, the last one included."""

    @cache
    def needed(secrets):
        if len(secrets) == 1:
            return 1
        splits = [groups(secrets, guess).values() for guess in guesses]
        return 1 + min(max(needed(tuple(g)) for g in split) for split in splits if len(split) > 1)

    return lambda secrets: needed(tuple(secrets))


def in_absurdles_order(groups):
    def key(clue):
        digits = clue.replace(".", "0").replace("y", "1").replace("G", "2")
        return -len(groups[clue]), clue.count("G"), clue.count("y"), digits

    return sorted(groups, key=key)
