"""Choose the words that the game offers of its own accord: hints, and the revealed secret."""

from __future__ import annotations

HINT_SIZE = 5

# Model-labelled, and surely incomplete: words that are used to demean people for their race,
# origin, religion, sexuality, sex or disability. Some have a harmless sense too.
SLURS = frozenset(
    """
    abbos bints bitch boche boong chink cholo cooly coons crips cunts dagos darky dikes dikey dykes
    dykey faggy fagot gimps gippo gippy gipsy gooks gooky goyim gypos gyppo gyppy gypsy haole hebes
    homos honky horis hunky hymie injun jewed jewie kafir kikes kraut lesbo leses lezes lezza lezzy
    lubra micks mongo mongs munts myall nance nancy negro niger nigga nigra ofays pakis pikey polak
    poofs poofy poove poovy pouff poufs poufy queer sambo skimo sluts spazz spick spics spiks squaw
    taigs tards twats whity whore wigga zambo
    """.split()
)


def fit_to_offer(words: list[str]) -> list[str]:
    """The words that are no slurs; where there is no other, all of them."""
    return [word for word in words if word not in SLURS] or words


def starred(word: str) -> str:
    """A slur as its first letter and stars, and any other word as it is."""
    return word[0] + "*" * (len(word) - 1) if word in SLURS else word


def spread(words: list[str], count: int) -> list[str]:
    """Up to so many words, taken evenly from the list."""
    if count == 0:
        return []
    return words[:: max(1, len(words) // count)][:count]


def hint(remaining: list[str], familiar: set[str]) -> list[str]:
    """A few of the remaining words, in order: familiar ones, and others where those run out."""
    words = fit_to_offer(remaining)
    chosen = spread([word for word in words if word in familiar], HINT_SIZE)
    chosen += spread([word for word in words if word not in familiar], HINT_SIZE - len(chosen))
    return sorted(chosen)
