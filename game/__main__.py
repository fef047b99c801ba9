"""`python -m game`: how a launcher starts the installed game, and where the built app begins."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
