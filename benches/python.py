"""Prints the microseconds that the Python package takes to draw SOURCE as SVG: the median of several rounds.

usage: python python.py SOURCE
"""

import statistics
import sys
import timeit

import hexboard

ROUNDS = 21
CALLS_PER_ROUND = 200

source = sys.argv[1]
seconds = timeit.repeat(lambda: hexboard.to_svg(source), repeat=ROUNDS, number=CALLS_PER_ROUND)
print(f"{statistics.median(seconds) / CALLS_PER_ROUND * 1e6:.1f}")
