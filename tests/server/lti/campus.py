"""The school's site, and an LMS that launches it."""

import html
import re

import httpx

from hwgen.records.opening import open_record


def fields_of(response):
    return {name: html.unescape(text) for name, text in re.findall(r'name="(\w+)" value="([^"]*)"', response.text)}


class Campus:
    def __init__(self, school, lms, couriers):
        self.school, self.lms, self.couriers = school, lms, couriers
        self.set_up()

    def set_up(self, *options):
        said = self.school.run("lti", "--url", self.school.address, *options)
        self.invitation = "".join(re.findall(r"/lti/register/\S+", said))
        self.code = "".join(re.findall(r"(?m)^  ([0-9a-f-]+)$", said))

    def register(self, lms=None):
        fields = {"openid_configuration": f"{(lms or self.lms).address}/description", "registration_token": "welcome"}
        return self.school.visitor().post(self.invitation, data=fields)

    def connect(self, code=None, **options):
        browser, page = self.launch("teacher", "pick", **options)
        response = browser.post("/lti/connect", data={"launch": fields_of(page)["launch"], "code": code or self.code})
        self.launch("teacher", "course")
        return response

    def begin(self, subject, link="hw", browser=None):
        """Click a link that opens in a new window. Give the browser, and what it asks of the LMS."""
        browser, fields = browser or self.school.visitor(), self.lms.login_fields(subject, link)
        response = browser.post("/lti/login", data=fields, headers={"Sec-Fetch-Dest": "document"})
        return browser, dict(httpx.URL(response.headers["location"]).params)

    def launch(self, subject, link="hw", **options):
        browser, query = self.begin(subject, link)
        return browser, browser.post(query["redirect_uri"], data=self.lms.answer(query, **options))

    def name_after_launch(self, subject, link="hw"):
        browser, response = self.launch(subject, link)
        assert response.status_code == 303, response.text
        page = browser.get(response.headers["location"])
        assert page.status_code == 200
        return html.unescape(re.search(r"<span>(.*?)</span> <button", page.text)[1])

    def make_round(self):
        self.couriers[-1].make_round()

    def press(self, button, who="Ines", **fields):
        response = self.school.visitor(who).submit(f"/staff/lms/{button}", fields)
        self.make_round()
        return response

    def staff_page(self, who="Ines"):
        return html.unescape(self.school.visitor(who).get("/staff/lms").text)

    def papers(self, name="hw"):
        return {each.student.id: each.code for each in open_record(self.school.root / "records" / name).students}
