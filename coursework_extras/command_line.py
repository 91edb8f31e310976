"""The look and manners that all five commands share."""

from argparse import ArgumentParser, RawDescriptionHelpFormatter


def new_parser(description: str, examples: str) -> ArgumentParser:
    return ArgumentParser(
        description=description,
        epilog=f"examples:{examples}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a new option must not make a working abbreviation ambiguous
    )
