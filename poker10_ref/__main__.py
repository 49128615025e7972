"""``python -m poker10_ref`` is the ``poker10`` command."""

import sys

from poker10_ref.cli import main

if __name__ == "__main__":
    sys.exit(main())
