"""python -m benchmarks.served [--students 3000] [--rate 100] [--seconds 300] [--plain]

It starts its own server on 127.0.0.1, in a temporary folder, and reads that process's costs from Linux's /proc.
"""

import argparse
import csv
import math
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException, HTTPMessage
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from benchmarks.served.course import SET, Check, build_class, planned_checks
from hwgen.records.served import served_steps
from hwgen.runs.built_set import BuiltSet

HWGEN = (sys.executable, "-m", "hwgen")
PATIENCE = 30
"""Seconds. A check that can't start or end within this counts as failed, so that an overloaded run still ends."""
AT_ONCE = 100
THINKING = 20
"""Seconds between one student's tries at a problem."""


@dataclass(frozen=True)
class Reply:
    is_acknowledged: bool
    used_a_try: bool
    seconds: float


class Browser:
    """One student's. Each request has a connection of its own, as it may behind a proxy."""

    def __init__(self, port: int, link: str) -> None:
        self.port, self.cookie = port, ""
        self.cookie = self.request(urlsplit(link).path)[1]["set-cookie"].partition(";")[0]
        self.csrf = re.findall(r'name="csrf" value="(\w+)"', self.request(f"/sets/{SET}/1")[2])[0]

    def request(self, path: str, form: dict[str, str] | None = None, accept: str = "") -> tuple[int, HTTPMessage, str]:
        headers = {"Cookie": self.cookie, "Accept": accept, "Content-Type": "application/x-www-form-urlencoded"}
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read().decode()

    def check(self, check: Check, planned: float, is_plain: bool) -> Reply:
        """Send a check. Its time runs from when it was planned, so that falling behind counts against the server."""
        form, status, text = {"csrf": self.csrf, "issue": "1", "do": "check", **check.answers}, 0, ""
        try:
            if time.monotonic() < planned + PATIENCE:
                accept = "text/html" if is_plain else "application/json"
                status, headers, text = self.request(f"/sets/{SET}/{check.problem}", form, accept)
                if status == 303:
                    status, _, text = self.request(headers["location"])
        except OSError, HTTPException:
            status = 0
        return Reply(status == 200, "Checked and saved" in text, time.monotonic() - planned)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


def lost(built: BuiltSet, checks: list[Check], replies: list[Reply]) -> int:
    """Count acknowledged checks of which the record lacks an answer or the try."""
    with built.record.database.reading() as db:
        steps = served_steps(db)
    saved = {(step.student_id, *pair) for step in steps if step.act == "saved" for pair in step.texts.items()}
    taken = [(check, reply) for check, reply in zip(checks, replies, strict=True) if reply.is_acknowledged]
    tries = Counter((check.student_id, check.problem) for check, reply in taken if reply.used_a_try)
    tries -= Counter((step.student_id, step.problem) for step in steps if step.act == "checked")
    return tries.total() + sum(any((c.student_id, *pair) not in saved for pair in c.answers.items()) for c, _ in taken)


def measure(root: Path, asked: argparse.Namespace) -> dict[str, str]:
    built = build_class(root, asked.students, asked.jobs)
    checks = planned_checks(built, asked.rate * asked.seconds, asked.rate * THINKING)
    subprocess.run([*HWGEN, "links", "--url", "http://127.0.0.1"], cwd=root, check=True, stdout=subprocess.DEVNULL)
    with (root / "build/links.csv").open(encoding="utf-8-sig") as file:
        links = {row["student_id"]: row["link"] for row in csv.DictReader(file)}
    with subprocess.Popen([*HWGEN, "serve", "--port", "0"], cwd=root, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
            browsers = {id_: Browser(port, links[id_]) for id_ in {check.student_id for check in checks}}
            before, start, sent = cpu_seconds(server.pid), time.monotonic(), []
            with ThreadPoolExecutor(AT_ONCE) as pool:
                for i, check in enumerate(checks):
                    planned = start + i / asked.rate
                    time.sleep(max(0, planned - time.monotonic()))
                    sent.append(pool.submit(browsers[check.student_id].check, check, planned, asked.plain))
            seconds, cpu, memory = (
                time.monotonic() - start,
                cpu_seconds(server.pid) - before,
                peak_megabytes(server.pid),
            )
        finally:
            server.kill()  # With no chance to tidy up, so that only what was written at once is found below.
    replies = [future.result() for future in sent]
    waits, done = sorted(reply.seconds for reply in replies), sum(reply.is_acknowledged for reply in replies)
    return {
        "Students": f"{asked.students:,}",
        "Checks sent": f"{len(checks):,}",
        "Checks that used a try": f"{sum(reply.used_a_try for reply in replies):,}",
        "Checks a second": f"{done / seconds:.1f}",
        "CPU for a check": f"{1000 * cpu / max(1, done):.1f} ms",
        "Median wait": f"{1000 * waits[len(waits) // 2]:.0f} ms",
        "99th percentile": f"{1000 * waits[math.ceil(0.99 * len(waits)) - 1]:.0f} ms",
        "Failed": f"{len(checks) - done:,}",
        "Lost after `kill -9`": f"{lost(built, checks, replies):,}",
        "Peak memory": f"{memory:.0f} MB",
    }


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--students", type=int, default=3000)
    parser.add_argument("--rate", type=int, default=100, help="checks a second")
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--plain", action="store_true", help="as a browser without script: a post, then the whole page")
    parser.add_argument("--jobs", type=int, default=0, help="processes that build the class")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures = measure(Path(folder), asked)
    print("| Measure | Result |\n|---|---:|")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    main()
