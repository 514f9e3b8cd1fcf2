"""`python -m paddle2ov`."""

import sys

from paddle2ov.cli import main

sys.exit(main())
