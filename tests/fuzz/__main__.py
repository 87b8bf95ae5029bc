"""Fuzzing of all that reads a user's input. Any exception but HwgenError, any 500 and any hang is a fault.

python -m tests.fuzz [--seconds 30] [--seed 1] [TARGET ...]
"""

import argparse
import random
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fuzz.course import FuzzedCourse
from tests.fuzz.mutation import faults
from tests.fuzz.parsers import SEEDS


def rounds_for(seconds, name):
    """Go on for this much of the processor's time, so that a busy machine tries as many inputs as an idle one."""
    end, count = time.process_time() + seconds, 0
    while time.process_time() < end:
        count += 1
        yield
    print(f"{name}: {count:,} inputs")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="by default all")
    parser.add_argument("--seconds", type=float, default=30, help="for each target")
    parser.add_argument("--seed", default="1")
    options, found = parser.parse_args(), 0
    with TemporaryDirectory() as folder, FuzzedCourse(Path(folder)) as course:
        targets = {target.__name__: (target, seeds) for target, seeds in (SEEDS | course.seeds).items()}
        if unknown := set(options.targets) - targets.keys():
            parser.error(f"no target named {unknown.pop()}; choose from {', '.join(targets)}")
        for name in options.targets or targets:
            for text, error in faults(*targets[name], random.Random(options.seed), rounds_for(options.seconds, name)):
                found += 1
                path = Path(f"build/fuzz/{name}-{options.seed}-{found}.txt")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
                print(f"{path} fails:", "".join(traceback.format_exception(error, limit=-5))[-2500:], sep="\n")
    return bool(found)


if __name__ == "__main__":
    raise SystemExit(main())
