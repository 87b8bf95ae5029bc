"""Running an export in this process, and reading quiz files back by each system's rules."""

import re
from base64 import b64decode
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from html import unescape
from urllib.parse import unquote
from xml.etree.ElementTree import fromstring, parse
from zipfile import ZipFile

from click.testing import CliRunner

from hwgen.cli.main import cli


def run(*args, code=0):
    done = CliRunner().invoke(cli, [*map(str, args), "--jobs", "1"], catch_exceptions=False)
    assert done.exit_code == code, done.output
    return done.output


def shown(html):
    """The words that a browser shows."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


_BOX = re.compile(r"\{(\d*):([A-Z_]+):(.*?)(?<!\\)\}", re.S)
_OPTION = re.compile(r"(?:(=)|%(-?[\d.]+)%)?(.+?)(?:(?<!\\)#(.*))?", re.S)
_NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"


def _decoded(text):
    return unescape(text or "").replace(r"\}", "}").replace(r"\#", "#")


class Box:
    """One box of a Moodle cloze question."""

    def __init__(self, weight, kind, body):
        self.weight, self.kind, self.options = int(weight), kind, []
        for option in re.split(r"(?<!\\)~", body):
            right, percent, answer, say = _OPTION.fullmatch(option).groups()
            share = 1 if right else float(percent or 0) / 100
            self.options.append((share, _decoded(answer), shown(_decoded(say))))
        assert any(share == 1 for share, _, _ in self.options)
        assert kind in ("NUMERICAL", "MULTICHOICE_V", "MULTIRESPONSE", "SHORTANSWER")
        if kind == "NUMERICAL":
            assert all(re.fullmatch(f"{_NUMBER}:{_NUMBER}", answer) for _, answer, _ in self.options)

    def type(self, number):
        """The share of the marks and the remark. Moodle works in floats, and takes the first option that fits."""
        for share, answer, say in self.options:
            middle, tolerance = map(float, answer.split(":"))
            if abs(float(number) - middle) <= tolerance + 1e-14 * max(1, abs(middle)):
                return share, say
        return 0, ""

    def write(self, words):
        """Whether a short answer is right. Case does not count, and a * that has no backslash stands for any text."""
        pieces = (re.split(r"(?<!\\)\*+", answer) for share, answer, _ in self.options if share == 1)
        patterns = (".*".join(re.escape(piece.replace(r"\*", "*")) for piece in each) for each in pieces)
        return any(re.fullmatch(pattern, words.strip(), re.I) for pattern in patterns)

    def pick(self, *texts):
        picked = [(share, say) for share, answer, say in self.options if shown(answer) in texts]
        assert len(picked) == len(texts)
        total = sum(share for share, _, _ in self.options if share > 0) if self.kind == "MULTIRESPONSE" else 1
        earned = sum(share / total if share > 0 else share for share, _ in picked)
        return max(0, earned), " ".join(say for _, say in picked).strip()


@dataclass
class MoodleQuestion:
    category: str
    kind: str
    text: str
    boxes: list
    files: dict
    solution: str
    element: object


def _with_files(field):
    files = {file.get("name"): b64decode(file.text) for file in field.findall("file")}
    text = field.findtext("text")
    assert {unquote(name) for name in re.findall(r'"@@PLUGINFILE@@/([^"?]*)', text)} == set(files)
    return text, files


def read_moodle(path):
    questions, category = [], None
    for element in parse(path).getroot():
        if element.get("type") == "category":
            category = element.findtext("category/text")
            continue
        text, files = _with_files(element.find("questiontext"))
        feedback = element.find("generalfeedback")
        solution = "" if feedback is None else _with_files(feedback)[0]
        boxes = [Box(*found) for found in _BOX.findall(text)] if element.get("type") == "cloze" else []
        text = _BOX.sub("", text) if boxes else text
        assert not (boxes and re.search(r"\{#\d", text))
        questions.append(MoodleQuestion(category, element.get("type"), text, boxes, files, solution, element))
    return questions


def _bare(xml):
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]
    return root


class CanvasItem:
    def __init__(self, element, files):
        self.element, self.text = element, element.findtext("presentation/material/mattext")
        facts = {
            field.findtext("fieldlabel"): field.findtext("fieldentry") for field in element.iter("qtimetadatafield")
        }
        self.kind = facts["question_type"]
        self.remarks = {each.get("ident"): each.findtext(".//mattext") for each in element.iter("itemfeedback")}
        assert {link.get("linkrefid") for link in element.iter("displayfeedback")} == set(self.remarks)
        links = re.findall(r'"%24IMS-CC-FILEBASE%24/([^"]*)', self.text + self.remarks["general_fb"])
        self.files = {unquote(link).rpartition("/")[2]: files[unquote(link)] for link in links}
        labels = element.findall(".//render_choice/response_label")
        self.options = {shown(label.findtext(".//mattext")): label.get("ident") for label in labels}

    def type(self, number):
        """The box keeps four decimals, and every listed range earns full marks."""
        typed = Decimal(str(number)).quantize(Decimal("0.0001"), ROUND_HALF_UP)
        ranges = [each for each in self.element.iter("conditionvar") if each.find("vargte") is not None]
        return any(Decimal(r.findtext("vargte")) <= typed <= Decimal(r.findtext("varlte")) for r in ranges)

    def pick(self, *texts):
        picked = {self.options[text] for text in texts}

        def holds(test):
            if test.tag == "varequal":
                return test.text in picked
            return all(map(holds, test)) != (test.tag == "not")

        met = [each for each in self.element.iter("respcondition") if holds(each.find("conditionvar"))]
        links = [link.get("linkrefid") for each in met for link in each.iter("displayfeedback")]
        remark = " ".join(shown(self.remarks[link]) for link in links if link != "general_fb")
        return any(each.findtext("setvar") == "100" for each in met), remark


def read_canvas(path):
    """The quiz's settings, and each group's points and items by its title."""
    with ZipFile(path) as archive:
        resources = list(_bare(archive.read("imsmanifest.xml")).iter("resource"))
        files = {unquote(each.find("file").get("href")): each for each in resources}
        assert sorted([*files, "imsmanifest.xml"]) == sorted(archive.namelist())
        contents = {name: archive.read(name) for name in files}
    (questions,) = (name for name, resource in files.items() if resource.get("type") == "imsqti_xmlv1p2")
    (settings,) = (_bare(contents[name]) for name in files if name.endswith("assessment_meta.xml"))
    assessment = _bare(contents[questions]).find("assessment")
    assert assessment.get("ident") == settings.get("identifier") == files[questions].get("identifier")
    idents = [item.get("ident") for item in assessment.iter("item")]
    assert len(set(idents)) == len(idents)
    groups = {}
    for group in assessment.findall("section/section"):
        assert group.findtext(".//selection_number") == "1"
        items = [CanvasItem(item, contents) for item in group.findall("item")]
        groups[group.get("title")] = group.findtext(".//points_per_item"), items
    assert sum(Decimal(points) for points, _ in groups.values()) == Decimal(settings.findtext("points_possible"))
    return settings, groups
