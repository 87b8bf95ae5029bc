import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from hwgen.errors import HwgenError
from hwgen.intake.sources import unpacking
from hwgen.intake.sources.collect import collect_paths as collect
from hwgen.intake.sources.submission import Sender, Submission
from hwgen.intake.sources.times import read_time, read_times
from tests.intake.made_up import ZONE, sheet, write, zipped

TIME = "2027-03-04T21:05:00-06:00"


@pytest.mark.parametrize(
    ("name", "system", "sender", "time"),
    [
        ("roykit_304_9001_answers-1.txt", "canvas", Sender("304", "roykit"), ""),
        ("roykit_LATE_304_9001_lundpat_302_1_a.txt", "canvas", Sender("304", "roykit"), ""),
        ("roykit_304_9001_x_plund_attempt_2027-03-04-21-05-00_a.txt", "canvas", Sender("304", "roykit"), ""),
        ("Kit Roy_84_assignsubmission_file/a.txt", "moodle", Sender("84", "Kit Roy"), ""),
        ("Kit Roy_84_assignsubmission_file_/work/a.txt", "moodle", Sender("84", "Kit Roy"), ""),
        ("Kit Roy_84_assignsubmission_file_a_1.txt", "moodle", Sender("84", "Kit Roy"), ""),
        ("HW_3_kroy_attempt_2027-03-04-21-05-00_a.txt", "blackboard", Sender("HW_3_kroy"), TIME),
        ("64-900 - Kit Roy - Mar 4, 2027 905 PM/a.txt", "brightspace", Sender("64", "Kit Roy"), TIME),
        ("64-900 - Kit Roy - Mar 4, 2027 905 PM - a.txt", "brightspace", Sender("64", "Kit Roy"), TIME),
    ],
)
def test_layouts(tmp_path, name, system, sender, time):
    [sent] = collect([write(tmp_path / "d.zip", {name: sheet(5)})], ZONE).submissions
    assert (sent.system, sent.sender, sent.time, sent.late) == (system, sender, time, "LATE" in name)
    assert (sent.entry, sent.vouched, sent.sheet.answers) == (name.split("/")[0], True, {"1a": "5"})
    adapter = TypeAdapter(Submission)
    assert adapter.validate_json(adapter.dump_json(sent)) == sent


def test_a_file_keeps_its_key_when_the_download_is_renamed_or_unpacked(tmp_path):
    files = {"roykit_304_9001_a.txt": sheet(5), "lundpat_302_9002_a.txt": sheet(5)}
    keys = [
        {sent.key for sent in collect([write(tmp_path / name, files)], ZONE).submissions}
        for name in ("a.zip", "b/a (1).zip", "c")
    ]
    assert keys[0] == keys[1] == keys[2]
    assert len(keys[0]) == 2


def test_a_receipt_names_the_sender_and_may_hold_a_text_entry(tmp_path):
    receipt = "Name: Kit Roy (k_roy)\nAssignment: HW\n\nSubmission Field:\n{}\n\nComments:\nnone\n"
    files = {
        "HW_k_roy_attempt_2027-03-04-21-05-00.txt": receipt.format("1a: 7"),
        "HW_k_roy_attempt_2027-03-03-21-05-00.txt": receipt.format("There is no student submission text data."),
    }
    found = collect([write(tmp_path / "d.zip", files)], ZONE)
    assert [(s.sender.login, s.sheet.answers) for s in found.submissions] == [("k_roy", {"1a": "7"})]
    assert [skipped.reason for skipped in found.skipped] == ["Blackboard's receipt"]


def test_a_worksheet_gives_participants_and_times(tmp_path):
    download = write(tmp_path / "d.zip", {"Kit Roy_84_assignsubmission_file/a.txt": sheet(5)})
    text = "Identifier,Full name,Email address,Last modified (submission)\n"
    text += 'Participant 84,Kit Roy,k@u.edu,"Thursday, 4 March 2027, 9:05 PM"\n'
    found = collect([download, write(tmp_path / "w.csv", text)], ZONE)
    assert (found.worksheets[0].rows[0].time, found.rosters[0].students[0].links) == (TIME, {"moodle": "84"})


def test_a_roster_from_a_student_is_not_used(tmp_path):
    roster = "id,name,email\n007101,Me,me@u.edu\n"
    download = write(tmp_path / "d.zip", {"roykit_304_9001_r.csv": roster})
    assert collect([download, write(tmp_path / "in", {"r.csv": roster, "a.txt": sheet(5)})], ZONE).rosters == []


def test_a_quiz_form(tmp_path):
    text = "ID,Start time,Completion time,Email,Name,Your student ID,1a. Slope,Points - 1a. Slope\n"
    text += '1,3/4/27 20:00:00,3/4/27 21:05:00,k@u.edu,Kit Roy,7104,"2,5",0\n'
    found = collect([write(tmp_path / "f.csv", text)], ZONE)
    [sent] = found.submissions
    assert (sent.sender.login, sent.time, sent.sheet.student) == ("k@u.edu", TIME, "7104")
    assert sent.sheet.answers == {"1a": "2,5"}
    assert "read as month/day" in found.notes[0]


def test_bad_files_are_accounted_for_and_stop_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_FILE", 5000)
    locked = bytearray(zipped({"a.txt": sheet(1)}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    files = {
        "cut.zip": zipped({"a.txt": sheet(1)})[:40],
        "locked.zip": bytes(locked),
        "deep.zip": zipped({"b.zip": zipped({"c.zip": zipped({"a.txt": sheet(1)})})}),
        "many.zip": zipped({f"{number}.txt": "" for number in range(5001)}),
        "big.txt": "x" * 5001,
        "__MACOSX/._good.txt": "x",
        "../good.txt": sheet(5),
    }
    found = collect([write(tmp_path / "d.zip", files)], ZONE)
    assert {sent.source: sent.cause.split(";")[0] for sent in found.submissions} == {
        "d.zip/cut.zip": "the zip is damaged",
        "d.zip/locked.zip/a.txt": "the zip has a password",
        "d.zip/deep.zip/b.zip/c.zip": "zips are nested more than 3 deep",
        "d.zip/many.zip": "the zip holds more than the limit of 5,000 files or 250 MB",
        "d.zip/big.txt": "is larger than the limit of 0.005 MB",
        "d.zip/good.txt": "",
    }
    assert [(each.source, each.reason) for each in found.skipped] == [("d.zip/__MACOSX", "a system file")]


def test_a_missing_path_is_refused(tmp_path):
    with pytest.raises(HwgenError, match="no such file"):
        collect([tmp_path / "nothing"], ZONE)


@given(st.integers(0, 250), st.integers(0, 255))
def test_a_damaged_zip_is_never_an_exception(tmp_path_factory, place, byte):
    data = bytearray(zipped({"roykit_304_9001_a.txt": sheet(5)}))
    data[place % len(data)] = byte
    found = collect([write(tmp_path_factory.getbasetemp() / "damaged.zip", bytes(data))], ZONE)
    assert found.submissions or found.skipped


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2027/03/04 9:05:00 PM CST", TIME),
        ("2027/03/04 9:05:00 PM MST", "2027-03-04T21:05:00-07:00"),
        ("2027/03/04 9:05:00 PM GMT+5:30", "2027-03-04T21:05:00+05:30"),
        ("2027-03-04T21:05:00Z", "2027-03-04T21:05:00+00:00"),
        ("46450.878472", TIME),
        ("Donnerstag, 4. März 2027, 21:05", TIME),
        ("jeudi 4 mars 2027, 21:05", TIME),
        ("jueves, 4 de marzo de 2027, 21:05", TIME),
        ("21:05", ""),
        ("-", ""),
    ],
)
def test_times(text, time):
    assert read_time(text, ZONE) == time


def test_one_date_settles_the_order_for_its_column():
    times, note = read_times(["04/03/2027 21:05", "25/02/2027 10:00"], ZONE)
    assert (times[0], note) == (TIME, "")
