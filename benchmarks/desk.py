"""Time the staff's pages for a made-up class: python -m benchmarks.desk FOLDER [STUDENTS].

The class is built in FOLDER, unless an earlier run has left it there. Every student hedges on 1a, so it waits.
"""

import random
import re
import resource
import shutil
import statistics
import sys
import threading
import time
import zipfile
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from hwgen.course.catalog import open_set
from hwgen.course.starter import make_course
from hwgen.files.output import write_csv
from hwgen.intake.roster.reader import read_roster
from hwgen.reading.blank_sheet import answer_line
from hwgen.resources import BANK
from hwgen.runs.building.papers import BuildRequest, record_papers
from hwgen.runs.demo import _answers
from hwgen.runs.workers import Workers
from hwgen.server.links import write_staff_links
from hwgen.server.running import listen, local_address, web_server
from hwgen.server.site import Site

SET = "/staff/sets/whw10"


def make_class(root: Path, count: int) -> None:
    course, path, chance = make_course(root, "a-benchmark", "Big"), BANK / "sets" / "whw10.yaml", random.Random(1)
    write_csv(root / "roster.csv", ("id", "name"), ([1001 + i, f"Student {1001 + i}"] for i in range(count)))
    request = BuildRequest(open_set(path, root), path, read_roster(root / "roster.csv"))
    built, _ = record_papers(course, request, Workers(1))
    with zipfile.ZipFile(root / "all.zip", "w") as archive:
        for place, view in enumerate(map(built.view, built.students)):
            text = view.blank_sheet
            for label, typed in (_answers(view, chance, 0.25) | {"1a": f"0.{place} or 0.9"}).items():
                text = text.replace(f"\n{label}:\n", f"\n{answer_line(label, typed)}\n")
            archive.writestr(f"{view.reader.id}.txt", text)


def measure(client: httpx.Client, download: bytes) -> None:
    def timed(name: str, method: str, path: str, **options: object) -> str:
        start = time.perf_counter()
        page = client.request(method, path, **options).raise_for_status()  # type: ignore[arg-type]
        times.setdefault(name, []).append(time.perf_counter() - start)
        return page.text

    times: dict[str, list[float]] = {}
    token = {"csrf": re.findall(r'name="csrf" value="(\w+)"', client.get(f"{SET}/downloads").text)[0]}
    timed("drop the download, and mark it", "POST", f"{SET}/drop", data=token, files={"files": ("all.zip", download)})
    page = timed("open the desk", "GET", f"{SET}/desk")
    for _ in range(20):
        form = page.partition('class="marking"')[2].replace("&amp;", "&")
        fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)) | {"points": "0.5"}
        page = timed("save, and show the next answer", "POST", f"{SET}/points", data=fields)
    timed("undo", "POST", f"{SET}/undo", data=token | {"ref": "r3"})
    timed("the report", "GET", f"{SET}/report")
    timed("a student's page", "GET", f"{SET}/students/1001")
    for name, seconds in times.items():
        print(f"{name}: {statistics.median(seconds):.2f} s")
    print(f"most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


def main(folder: str, count: str = "3000") -> None:
    if not Path(folder, "all.zip").exists():
        make_class(Path(folder).absolute(), int(count))
    with TemporaryDirectory() as scratch, listen(0) as listener:
        root = shutil.copytree(folder, Path(scratch, "course"))
        with closing(Site(root, local_address(listener))) as site:
            server = web_server(site)
            thread = threading.Thread(target=server.run, args=([listener],))
            thread.start()
            try:
                with httpx.Client(base_url=site.address, follow_redirects=True, trust_env=False, timeout=600) as client:
                    client.get(write_staff_links(site)["staff:Instructor"])
                    measure(client, (root / "all.zip").read_bytes())
            finally:
                server.should_exit = True
                thread.join()


if __name__ == "__main__":
    main(*sys.argv[1:])
