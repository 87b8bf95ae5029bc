"""python -m benchmarks.topics: prints the table for one group of problems, and exits 1 if a target is missed."""

import argparse
import os
import sys

from . import report
from .problems import GROUPS, load_group
from .rows import ROWS, run


def main() -> int:
    """Run the benchmark as the command line asks."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.topics", description="Mark simulated students.")
    parser.add_argument("--group", choices=GROUPS, required=True, help="the problems to issue")
    parser.add_argument("--students", type=int, default=40, help="the size of the class")
    parser.add_argument("--seed", default="1", help="any text")
    parser.add_argument("--problem", nargs="+", action="extend", metavar="NAME", help="only these problems")
    parser.add_argument("--row", nargs="+", action="extend", choices=ROWS, metavar="NAME", help=", ".join(ROWS))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="commands to run at once")
    parser.add_argument("--pairs", action="store_true", help="also print each true mistake beside its messages")
    parser.add_argument("--misses", action="store_true", help="also print the parts that count against each row")
    args = parser.parse_args()
    if args.students < 1 or args.jobs < 1:
        parser.error("--students and --jobs must be 1 or more")
    problems = {problem.name: problem for problem in load_group(args.group)}
    if unknown := set(args.problem or []) - set(problems):
        parser.error(f"no problem named {', '.join(sorted(unknown))}; this group has {', '.join(problems)}")
    chosen = [problem for name, problem in problems.items() if name in (args.problem or problems)]
    names = [name for name in ROWS if name in (args.row or ROWS) or (args.pairs and name == "named")]

    results = run(chosen, names, args.students, args.seed, args.jobs)
    print(report.table(results), report.guessing(chosen), sep="\n\n")
    if args.pairs:
        print("\n" + report.pairs(results["named"]))
    if args.misses:
        print("\n" + report.misses(results))
    return 0 if all(report.met(name, cases) for name, cases in results.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
