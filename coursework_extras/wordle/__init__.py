"""The Evil Wordle game, built on the coursework's functions in wordle.py."""
