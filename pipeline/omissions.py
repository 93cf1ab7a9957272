"""Tells users what reading their files left out or repaired."""

import sys
from collections import Counter

from components.rendering.highlights import printable


def print_omissions(source: object, omissions: Counter[str]) -> None:
    for reason, count in omissions.most_common():
        print(printable(f"{source}: {reason} ({count:,})"), file=sys.stderr)
