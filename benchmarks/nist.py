"""Correct digits on NIST's linear regression sets: python -m benchmarks.nist FOLDER_OF_DAT_FILES"""

import math
import re
import shutil
import subprocess
import sys
import warnings
from collections.abc import Callable, Iterable
from fractions import Fraction
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from hwgen.api import regress

_R = "d <- as.matrix(read.table('stdin')); cat(sprintf('%.17g', coef(lm(d[, 1] ~ d[, -1] - 1))))"


def read_set(path: Path) -> tuple[np.ndarray, np.ndarray, list[str], list[Fraction]]:
    """The design, the response, the terms and the certified coefficients."""
    lines = path.read_text().splitlines()
    certified = {int(m[1]): Fraction(m[2]) for line in lines[:60] if (m := re.match(r"\s*B(\d+)\s+(\S+)", line))}
    data = np.array([line.split() for line in lines[60:] if line.strip()], dtype=float)
    if data.shape[1] == 2:
        design = np.vander(data[:, 1], max(certified) + 1, increasing=True)[:, min(certified) :]
    else:
        design = np.column_stack([np.ones(len(data)), data[:, 1:]])
    return design, data[:, 0], [f"B{i}" for i in certified], list(certified.values())


def exact_solution(design: np.ndarray, response: np.ndarray) -> list[Fraction]:
    """The normal equations of these very floats, solved in fractions."""
    columns = [list(map(Fraction, column)) for column in (*design.T.tolist(), response.tolist())]
    rows = [[sum(a * b for a, b in zip(u, v, strict=True)) for v in columns] for u in columns[:-1]]
    for i in range(len(rows)):
        pivot = [x / rows[i][i] for x in rows[i]]
        rows = [pivot if j == i else [x - r[i] * p for x, p in zip(r, pivot, strict=True)] for j, r in enumerate(rows)]
    return [row[-1] for row in rows]


def correct_digits(estimates: Iterable[float | Fraction], certified: list[Fraction]) -> float:
    """Of the worst coefficient, from 0 to 15."""
    errors = [abs(Fraction(e) / c - 1) if e == e else 1 for e, c in zip(estimates, certified, strict=True)]
    return max(0.0, -math.log10(max(1e-15, *errors)))


def _r(design: np.ndarray, response: np.ndarray) -> list[float]:
    rows = "\n".join(" ".join(map(float.hex, row)) for row in np.column_stack([response, design]).tolist())
    output = subprocess.run(["Rscript", "-e", _R], input=rows + "\n", capture_output=True, text=True, check=True).stdout
    return [float(word.replace("NA", "nan")) for word in output.split()]


def _statsmodels(design: np.ndarray, response: np.ndarray) -> list[float]:
    from statsmodels.api import OLS

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return OLS(response, design).fit().params.tolist()


def main() -> None:
    solvers: dict[str, Callable[[np.ndarray, np.ndarray], Iterable[float | Fraction]]] = {
        "hwgen": lambda design, response: regress(design, response, ["b"] * design.shape[1]).coefficients,
        "Limit": exact_solution,
        **({"R's lm": _r} if shutil.which("Rscript") else {}),
        **({"statsmodels": _statsmodels} if find_spec("statsmodels") else {}),
    }
    print(f"| Set | {' | '.join(solvers)} |\n|---|{'---:|' * len(solvers)}")
    for path in sorted(Path(sys.argv[1]).glob("*.dat")):
        design, response, _, certified = read_set(path)
        digits = [f"{correct_digits(solve(design, response), certified):.1f}" for solve in solvers.values()]
        print(f"| {path.stem} | {' | '.join(digits)} |")


if __name__ == "__main__":
    main()
