"""`python -m hexboard` is the program `hexboard`."""

import sys

from ._programs import hexboard

sys.exit(hexboard())
