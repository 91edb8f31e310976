"""The marker, on the few cases beside this file. Tests of its machinery count on just those."""

import runpy
import sys
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[2] / "tools"

sys.path[0] = str(TOOLS)
transcripts = import_module("transcripts")
transcripts.DOCUMENTED, transcripts.FURTHER = HERE / "none", HERE / "cases"
runpy.run_path(str(TOOLS / "mark.py"), run_name="__main__")
