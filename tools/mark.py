"""Mark submissions; `--help` and docs/marking.md say how. The parts are in marker/."""

import sys

sys.dont_write_bytecode = True  # the folder being marked may be this repository

from marker.command import main

if __name__ == "__main__":
    sys.exit(main())
