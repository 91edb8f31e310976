"""The parts of tools/mark.py. docs/marking.md says what it does; command.py ties it together."""
