"""A small course on a real server in this process, and people who visit it."""

import re
import threading
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from html import unescape

import httpx
import pytest

from hwgen.server.links import write_staff_links, write_student_links
from hwgen.server.running import listen, local_address, web_server
from hwgen.server.site import Site
from tests.support import hwgen_in_process, keys, rows, write, write_roster

SEED = "a-seed-to-keep-secret"
COURSE = f"""
title: Stats
seed: {SEED}
staff:
  - {{name: Ines, role: instructor}}
  - {{name: Tom, role: ta}}
  - {{name: Tara, role: ta, sections: [Lab A]}}
"""
AREAS = """
title: Areas
values:
  width: round(uniform(12, 90), 2)
  height: round(uniform(12, 90), 2)
text: A field is {{ width }} by {{ height }} metres, and its area is $A$.
files:
  field.csv: frame(side=[width, height])
parts:
  area:
    ask: Find its area.
    answer: width * height
    decimals: 2
    hint: Think of squares.
    solution: 'Multiply the sides: {{ area }}.'
  half: {ask: Find half of that., answer: area / 2, decimals: 2, points: 2}
  why: {ask: Why?, kind: text, rubric: Mentions tiling., points: 3}
"""
UNITS = """
title: Units
values:
  side: round(uniform(12, 90), 2)
text: A square has sides of {{ side }} metres.
parts:
  around: {ask: Find its perimeter., answer: 4 * side, decimals: 2}
  unit:
    ask: What is its area measured in?
    kind: choice
    options:
      square: {text: Square metres, when: true}
      plain: Metres
      cubic: Cubic metres
"""
DURING, AFTER = datetime(2020, 3, 3, 12, tzinfo=UTC), datetime(2020, 3, 9, 12, tzinfo=UTC)


def make_school(root):
    """Students 1001 to 1006 (even ids in Lab A), and the set hw, which is due between DURING and AFTER."""
    write(root / "course.yaml", COURSE)
    write(root / "problems/areas.yaml", AREAS)
    write(root / "problems/units.yaml", UNITS)
    write(root / "sets/hw.yaml", "title: Homework\ndue: 2020-03-06 17:00\nproblems: [areas, units]\n")
    write_roster(root, 6)
    run_in(root, "build", "hw", "--roster", "roster.csv", "--format", "html")


def run_in(root, command, *args, **options):
    jobs = ("--jobs", "1") if command in ("build", "grade") else ()
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        return hwgen_in_process(command, *args, *jobs, **options)


class Visitor(httpx.Client):
    """A browser without script."""

    csrf = ""

    def __init__(self, address, link=None):
        super().__init__(base_url=address, verify=False, trust_env=False, timeout=60)
        if link:
            self.get(link)
            refusal = self.post("/out")  # It lacks the token, which the page that says so holds.
            self.csrf = re.search(r'name="csrf" value="(\w+)"', refusal.text)[1]

    def submit(self, path, fields=None, **options):
        return self.post(path, data={"csrf": self.csrf, **(fields or {})}, **options)

    def answer(self, answers, do="save", issue=1, **options):
        """Send boxes of one problem as a plain form, and give the page that follows."""
        fields = {"do": do, "issue": issue, **answers}
        return self.submit(f"/sets/hw/{next(iter(answers))[0]}", fields, follow_redirects=True, **options)

    def check(self, answers, **options):
        return words(self.answer(answers, "check", **options))

    def upload(self, content, name="answers.txt"):
        return self.submit("/sets/hw/uploads", files={"file": (name, content)}, follow_redirects=True)

    def read(self, path):
        return words(self.get(path))


def words(response):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class School(ExitStack):
    """The server's clock stands at `now` until a test moves it."""

    def __init__(self, root):
        super().__init__()
        self.root, self.now = root, DURING
        listener = self.enter_context(listen(0))
        self.address = local_address(listener)
        self.site = self.enter_context(closing(Site(root, self.address, lambda: self.now)))
        self.links = write_student_links(self.site) | write_staff_links(self.site)
        server = web_server(self.site)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        self.callback(thread.join)
        self.callback(setattr, server, "should_exit", True)

    def link(self, who):
        return self.links.get(f"student:{who}") or self.links[f"staff:{who}"]

    def visitor(self, who=None):
        """Someone signed in by their id or staff name; with neither, a stranger."""
        visitor = Visitor(self.address, who and self.link(who))
        self.callback(visitor.close)
        return visitor

    def run(self, *args, **options):
        return run_in(self.root, *args, **options)

    def add(self, file, lines):
        with (self.root / file).open("a", encoding="utf-8") as opened:
            opened.write(lines + "\n")

    def key(self, student):
        return keys(self.root, "hw")[student]

    def results(self, name):
        return rows(self.root / "build/hw/results" / f"{name}.csv")

    def grades(self, *files):
        self.run("grade", "hw", *files)
        return {row["student_id"]: row["points"] for row in self.results("grades")}

    def wrong_letters(self, student):
        return [letter for letter in "ABC" if letter != self.key(student)["2b"]]
