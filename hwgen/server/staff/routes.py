"""The routes for staff. `/staff` is where they land after signing in."""

from hwgen.files.tables import MAX_BYTES
from hwgen.server.endpoint import Endpoint, Who
from hwgen.server.staff import acts, class_pages, downloads, dropping, history_pages, sent_files, term_pages
from hwgen.server.staff.marking import desk

_SET = "/staff/sets/{set}"

ROUTES = [
    Endpoint("GET", "/staff", class_pages.sets_page, Who.STAFF),
    Endpoint("GET", "/staff/gradebook", term_pages.gradebook_page, Who.STAFF),
    Endpoint("GET", "/staff/gradebook.csv", term_pages.gradebook_table, Who.STAFF),
    Endpoint("GET", _SET, class_pages.set_page, Who.STAFF),
    Endpoint("GET", _SET + "/report", class_pages.report_page, Who.STAFF),
    Endpoint("GET", _SET + "/students/{student:path}", class_pages.student_page, Who.STAFF),
    Endpoint("GET", _SET + "/desk", desk.desk, Who.STAFF),
    Endpoint("POST", _SET + "/points", acts.give_points, Who.STAFF),
    Endpoint("POST", _SET + "/ruling", acts.rule_on_file, Who.STAFF),
    Endpoint("POST", _SET + "/extension", acts.extend, Who.STAFF),
    Endpoint("POST", _SET + "/excusal", acts.excuse, Who.STAFF),
    Endpoint(
        "POST", _SET + "/drop", dropping.drop, Who.STAFF, most_bytes=dropping.MOST_BYTES, most_files=dropping.MOST_FILES
    ),
    Endpoint("GET", _SET + "/files/{file}", sent_files.sent_file, Who.STAFF),
    Endpoint("GET", _SET + "/files/{file}/pictures/{place}", sent_files.sent_picture, Who.STAFF),
    Endpoint("GET", _SET + "/history", history_pages.history_page, Who.STAFF),
    Endpoint("GET", _SET + "/runs/{run}", history_pages.run_page, Who.STAFF),
    Endpoint("POST", _SET + "/undo", history_pages.undo_ref, Who.STAFF),
    Endpoint("GET", _SET + "/downloads", downloads.downloads_page, Who.STAFF),
    Endpoint("GET", _SET + "/results/{table}.csv", downloads.results_table, Who.STAFF),
    Endpoint("GET", _SET + "/exports/{target}", downloads.export_page, Who.STAFF),
    Endpoint("POST", _SET + "/exports/{target}", downloads.start_export, Who.STAFF, most_bytes=MAX_BYTES, most_files=1),
]
