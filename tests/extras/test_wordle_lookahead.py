"""The search behind --perfect, against a plain minimax."""

import random
from collections import Counter
from itertools import product

from coursework_extras.wordle.lookahead import Lookahead
from coursework_extras.wordle.rules import PerfectRule
from oracles import minimax
from oracles.colouring import pattern


def small_lists(seed, count):
    """Secrets that are much alike, and a few more guesses, so that some need four or more."""
    rng = random.Random(seed)
    for _ in range(count):
        stem, letters = rng.choices("abc", k=5), "abcdefghijkl"[: rng.randint(3, 12)]
        secrets = set()
        for _ in range(rng.randint(1, 12)):
            word = list(stem)
            for place in rng.choice([[0], [0], [0], [4], [0, 4], [1, 2, 3]]):
                word[place] = rng.choice(letters)
            secrets.add("".join(word))
        others = {"".join(rng.choices(letters, k=5)) for _ in range(rng.randint(0, 3))}
        yield sorted(secrets), sorted(secrets | others)


def test_shared_features_say_exactly_what_the_clue_does():
    words = ["".join(letters) for letters in product("abz", repeat=5)]
    features = Lookahead(words).features
    for guess in words[::4] + words[-1:]:
        pairs = {(pattern(secret, guess), features[secret] & features[guess]) for secret in words}
        assert len(pairs) == len(dict(pairs)) == len({shared for _, shared in pairs})


def test_the_search_is_exact_up_to_four_and_never_claims_too_much():
    seen = Counter()
    for secrets, guesses in small_lists(seed=1, count=250):
        truth = minimax.solver(guesses)(secrets)
        lookahead = Lookahead(guesses)
        assert min(truth, 4) <= lookahead.guesses_needed(secrets) <= truth
        assert lookahead.beats_three([lookahead.features[word] for word in secrets]) == (truth > 3)
        seen[min(truth, 5)] += 1
    assert min(seen[needed] for needed in range(1, 6)) >= 5


def test_the_search_is_exact_on_a_family():
    rng = random.Random(2)
    seen = set()
    for _ in range(80):
        letters, place = rng.sample("abcdefghilsz", rng.randint(2, 9)), rng.randrange(5)
        family = sorted("ills"[:place] + letter + "ills"[place:] for letter in letters)
        others = {"".join(rng.choices([*letters, *"xxxl"], k=5)) for _ in range(rng.randint(0, 6))}
        guesses = sorted({*family, *others})
        truth = minimax.solver(guesses)(family)
        assert Lookahead(guesses).family_needs(family, at_least=1) == truth
        seen.add(truth)
    assert seen >= {2, 3, 4, 5, 6, 7}


def test_the_rule_keeps_the_hardest_words_and_of_equals_those_absurdle_would():
    differs_from_absurdle = 0
    for secrets, guesses in small_lists(seed=3, count=200):
        needed, rule = minimax.solver(guesses), PerfectRule(guesses)
        for guess in guesses:
            groups = minimax.groups(secrets, guess)
            order = minimax.in_absurdles_order(groups)
            expected = max(order, key=lambda clue: needed(groups[clue]))
            turn = rule(secrets, guess)
            if needed(groups[expected]) <= 4:
                assert turn == (guess, expected, groups[expected])
                differs_from_absurdle += expected != order[0]
            else:
                assert needed(turn.remaining) >= 4
    assert differs_from_absurdle >= 5


def test_a_search_that_is_cut_short_claims_no_more_than_is_true():
    cut_short = 0
    for steps, (secrets, guesses) in enumerate(small_lists(seed=4, count=100)):
        lookahead = Lookahead(guesses)
        lookahead.steps_left = steps % 20
        proven, truth = lookahead.guesses_needed(secrets), minimax.solver(guesses)(secrets)
        assert proven <= truth
        cut_short += proven < min(truth, 4)
    assert cut_short >= 5


def test_the_published_facts(secrets, answers):
    lookahead = Lookahead(secrets)
    ills = [word for word in secrets if word.endswith("ills")]
    largest = max(minimax.groups(answers, "yrent").values(), key=len)
    assert (len(ills), lookahead.guesses_needed(ills)) == (19, 6)
    assert (len(largest), lookahead.guesses_needed(largest)) == (240, 3)
