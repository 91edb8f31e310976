"""All that the courses don't ask for: the scripts' options, and the Wordle game.

A module here imports at most one root script, so this folder works beside any one of them.
Everything in it is internal; use it through the scripts' commands.
"""

__all__: list[str] = []
