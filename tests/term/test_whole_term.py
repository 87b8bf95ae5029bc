from datetime import UTC, datetime

from hwgen.course.folder import Course
from hwgen.runs.built_set import open_built
from hwgen.runs.grading.work import student_work
from hwgen.runs.served import acts
from hwgen.runs.served.stage import Stage
from tests.support import write, write_roster


def answer_on_the_site(term, name, student, day, **changes):
    built, now = open_built(name, Course.at(term.root)), datetime(2020, 2, day, 12, tzinfo=UTC)
    typed = term.keys(name, student) | {label[1:]: text for label, text in changes.items()}
    stage = Stage(built, student_work(built, built.record.find(student)), now)
    for problem in built.view(stage.work.enrolled).problems:
        stage, _ = acts.answer(stage, problem, {part.label: typed[part.label] for part in problem.parts}, check=False)


def test_a_term_of_three_sets_matches_a_hand_calculation(term):
    rules = "late: {penalty: 0.5}\nextra_time: {1002: 2 days}\ngradebook: {drop_lowest: 1, weights: {hw3: 3}}\n"
    term.settle(rules)
    write(term.root / "sets/hw3.yaml", "problems: [sums, essay]")

    # Set 1 has 5 points and comes through a form. 1002 and 1003 are a day late, but 1002 has extra time.
    term.build("hw1", due="2020-02-01")
    form = ["Timestamp,Email,1a,1b,2a"]
    for id_, day, wrong in (("1001", "01", "1a"), ("1002", "02", ""), ("1003", "02", ""), ("1004", "01", "")):
        answers = ("0" if label == wrong else key for label, key in term.keys("hw1", id_).items())
        form.append(f"2020-02-{day} 12:00:00,s{id_}@example.edu,{','.join(answers)}")
    term.grade("hw1", write(term.root / "form.csv", "\n".join(form)))

    # 1004 leaves. Set 2 has 5 points, and its second problem is reissued after two students have handed in.
    term.settle(rules + "dropped: [1004]")
    term.build("hw2", due="2020-02-08")
    term.hand_in("hw2", "1001")
    term.hand_in("hw2", "1002", _1a="0", _1b="0")
    term.build("hw2", "--reissue", "--problem", "areas", due="2020-02-08")
    term.hand_in("hw2", "1001", only=["2a"])
    assert term.gradebook()["1002"][1] == "0 to 60 (waiting)"
    term.decide("hw2", "1002,2a,,,3,Right for the first numbers.")

    # 1005 joins, is excused from set 1 and gets time for set 2. Set 3 has 4 points, of which a person gives 2.
    write_roster(term.root, 5)
    term.build("hw3", problems="sums, essay", due="2020-02-15")
    term.run("excuse", "1005", "--before", "2020-02-05")
    term.run("extend", "1005", "hw2", "--until", "2020-02-20")
    answer_on_the_site(term, "hw2", "1005", 19, _2a="0")
    term.hand_in("hw3", "1001", _2a="Squares.")
    answer_on_the_site(term, "hw3", "1002", 16, _2a="Perhaps squares.")
    term.hand_in("hw3", "1003", _1a="0", _2a="No idea.")
    term.hand_in("hw3", "1005", _2a="Circles.")
    term.decide("hw3", "1001,2a,,,2,", "1002,2a,,,0.6,", "1003,2a,,,0,", "1005,2a,,,1,")

    assert term.gradebook() == {
        "1001": ["80", "100", "100", "100"],  # Without set 1.
        "1002": ["100", "60", "65", "80"],  # Without set 3, (100 + 60) / 2. Without set 2 it would be 73.75.
        "1003": ["50", "0", "25", "31.25"],  # Without set 2, (50 + 3 * 25) / 4.
        "1005": ["excused", "40", "75", "75"],  # Without set 2.
    }
