"""Mark submissions; `--help` and docs/marking.md say how. The parts are in marker/."""

import os
import sys

sys.dont_write_bytecode = True  # the folder being marked may be this repository

if os.name != "posix":  # before the import, which would fail
    print("mark: this needs a POSIX system, such as Linux, macOS or WSL", file=sys.stderr)
    sys.exit(2)

from marker.command import main

if __name__ == "__main__":
    sys.exit(main())
