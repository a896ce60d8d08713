"""Where the bundled program starts."""

import multiprocessing
import sys

from firefight.cli import main

if __name__ == "__main__":
    # The simulator's workers are this same program.
    multiprocessing.freeze_support()
    sys.exit(main())
