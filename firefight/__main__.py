import sys

from firefight.cli import main

sys.exit(main())
