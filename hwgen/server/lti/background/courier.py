"""The thread that talks to the LMS, so that nobody's request waits for it.

It is told of no change. It compares what the LMS should have with what was sent, so a grade that was changed from the
command line, or while the server was down, is sent like any other.
"""

import json
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from starlette.concurrency import run_in_threadpool

from hwgen.errors import HwgenError
from hwgen.records.online import score_queue
from hwgen.records.online.lti import Account, ClassReading, LmsCourse, accounts, keep_setting, setting
from hwgen.records.online.score_queue import NO_SCORE, QueuedScore, WantedScore
from hwgen.records.runs import last_run_id
from hwgen.runs.built_set import BuiltSet
from hwgen.server.lti.background.class_list import fill_class, read_columns
from hwgen.server.lti.background.scores import score_message, wanted_scores
from hwgen.server.lti.client import SCORE_SCOPE, LmsDownError, LmsError
from hwgen.server.lti.tool import Tool
from hwgen.server.site import Site, log

_PAUSE = 15.0
"""Seconds between rounds. A round in which nothing has changed costs a few queries."""
_LOOK_AGAIN = 300
"""Seconds after which scores are worked out even without a new run, since a due time may have passed."""
_CLASS_LIST_AGE = timedelta(hours=1)
"""Newcomers who click are taken in at once, so this is only for those who don't, and for those who leave."""
_FIRST_WAIT, _LONGEST_WAIT = 30.0, 3600.0
"""Seconds before a score is tried again. The wait doubles with each failure, and no score is ever given up."""


class Courier:
    def __init__(self, tool: Tool) -> None:
        self._tool = tool
        self._is_stopping = False
        self._planned: dict[str, object] = {}
        """What each set's scores were last worked out from."""
        self._failures, self._resting_until = 0, 0.0
        """Of the LMS as a whole, while it is down."""

    def run(self) -> None:
        while not self._is_stopping:
            try:
                self.make_round()
            except HwgenError as error:
                log.warning("%s", error.text(self._tool.site.root))
            except Exception:
                log.exception("Talking to the LMS failed")
            if self._tool.has_work.wait(_PAUSE):
                self._tool.has_work.clear()
                self._resting_until = 0

    def stop(self) -> None:
        self._is_stopping = True
        self._tool.has_work.set()

    def make_round(self) -> None:
        if course := self._tool.course:
            # Two servers on one folder could send a student's scores in the wrong order.
            with suppress(Timeout), FileLock(self._tool.database.path.with_name(".lti-courier.lock"), timeout=0):
                self._read_class(course)
                self._plan(course)
                self._send(course)

    def _read_class(self, course: LmsCourse) -> None:
        tool, faults, now = self._tool, [], self._tool.site.now()
        with tool.database.reading() as db:
            last = setting(db, ClassReading)
        if last and abs(now - datetime.fromisoformat(last.time)) < _CLASS_LIST_AGE:
            return
        for read in (fill_class, read_columns):
            try:
                read(tool, course)
            except HwgenError as error:
                faults.append(error.text(tool.site.root))
        with tool.database.writing() as db:
            keep_setting(db, ClassReading(now.isoformat(), "\n".join(faults)))

    def _plan(self, course: LmsCourse) -> None:
        tool = self._tool
        with tool.database.reading() as db:
            columns, known = score_queue.columns(db), list(accounts(db, course.issuer).values())
        for built in tool.site.sets():
            if paths := [path for path, name in columns.items() if name == built.name]:
                try:
                    self._plan_set(built, paths, known)
                    tool.score_faults.pop(built.name, None)
                except HwgenError as error:  # One set's trouble must not hold up the others.
                    tool.score_faults[built.name] = error.text(tool.site.root)

    def _plan_set(self, built: BuiltSet, paths: list[str], known: list[Account]) -> None:
        now = self._tool.site.now()
        with built.record.database.reading() as db:
            facts = (built, last_run_id(db), now.timestamp() // _LOOK_AGAIN, paths, known)
        if facts != self._planned.get(built.name):
            wanted = wanted_scores(built, now)
            scores = {account.subject: _score_for(account, built, wanted) for account in known}
            with self._tool.database.writing() as db:
                for path in paths:
                    score_queue.want_scores(db, path, scores)
            self._planned[built.name] = facts

    def _send(self, course: LmsCourse) -> None:
        """Send the scores whose turn has come, until it is time to look for changes again."""
        tool, ends = self._tool, time.monotonic() + _PAUSE
        with tool.database.reading() as db:
            due = score_queue.queued_scores(db, tool.site.now().timestamp())
        for score in due:
            if self._is_stopping or tool.site.now().timestamp() < self._resting_until:
                return
            if time.monotonic() > ends:
                tool.has_work.set()
                return
            self._send_one(course, score)

    def _send_one(self, course: LmsCourse, score: QueuedScore) -> None:
        tool, address = self._tool, urlsplit(score.url)
        stamp = max(time.time(), score.sent_at + 1)  # Moodle refuses a second score within the same second.
        message = json.dumps(score_message(score.wanted, score.subject, datetime.fromtimestamp(stamp, UTC)))
        url = address._replace(path=f"{address.path.rstrip('/')}/scores").geturl()
        with tool.database.writing() as db:
            score_queue.start_sending(db, score, stamp)
        try:
            headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
            tool.services(course).ask("POST", url, SCORE_SCOPE, headers, content=message)
        except LmsError as error:
            now = tool.site.now().timestamp()
            with tool.database.writing() as db:
                score_queue.note_failure(db, score, error.reason, now + _wait_after(score.failures))
            if isinstance(error, LmsDownError):
                self._resting_until = now + _wait_after(self._failures)
                self._failures += 1
        else:
            self._failures = 0
            with tool.database.writing() as db:
                score_queue.note_sent(db, score)


def _score_for(account: Account, built: BuiltSet, wanted: dict[str, WantedScore]) -> WantedScore | None:
    """Give what an account's cell should hold; None for someone whose grades are to be left alone."""
    if account.has_left or account.is_staff or account.student_id in built.dropped:
        return None
    # An account that was matched wrongly may have been sent someone else's score, which this takes back.
    return wanted.get(account.student_id, WantedScore("", NO_SCORE))


def _wait_after(failures: int) -> float:
    return min(_LONGEST_WAIT, _FIRST_WAIT * 2.0 ** min(failures, 20))


def lti_lifespan(site: Site) -> Callable[[object], AbstractAsyncContextManager[dict[str, Tool]]]:
    """Make what runs the courier for as long as the server does, and gives each request the `Tool`."""

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[dict[str, Tool]]:
        tool = Tool(site)
        courier = Courier(tool)
        thread = threading.Thread(target=courier.run, name="courier", daemon=True)
        thread.start()
        try:
            yield {"lti": tool}
        finally:
            courier.stop()
            await run_in_threadpool(thread.join, _PAUSE)

    return lifespan
