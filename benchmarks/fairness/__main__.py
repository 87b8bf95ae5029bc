"""python -m benchmarks.fairness: prints the table, and exits 1 if a target is missed."""

import argparse
import os
import sys

from .scoring import markdown, misses
from .trials import run


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description="Mark simulated students.")
    parser.add_argument("--variants", type=int, default=1000, help="variants of whw10 that each kind of student works")
    parser.add_argument("--classes", type=int, default=20, help="classes of 300 in which to look for copying")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="commands to run at once")
    parser.add_argument("--misses", action="store_true", help="also print the first few failing cases of each kind")
    args = parser.parse_args()
    if args.variants < 1 or args.jobs < 1 or args.classes < 0:
        parser.error("--variants and --jobs must be 1 or more, and --classes 0 or more")
    lines = run(args.variants, args.classes, jobs=args.jobs)
    print(markdown(lines))
    if args.misses:
        print("\n" + misses(lines))
    return 0 if all(line.met for line in lines) else 1


if __name__ == "__main__":
    sys.exit(main())
