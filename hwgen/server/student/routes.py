"""The routes for students. None names a student: each page is its visitor's own."""

from hwgen.server.endpoint import Endpoint, Who
from hwgen.server.student import files, practice, problems, sets

ROUTES = [
    Endpoint("GET", "/sets", sets.all_sets, Who.STUDENT, cost=3),
    Endpoint("GET", "/sets/{set}", sets.one_set, Who.STUDENT),
    Endpoint("POST", "/sets/{set}/finish", sets.finish_set, Who.STUDENT),
    Endpoint("GET", "/sets/{set}/handout.pdf", files.pdf, Who.STUDENT, cost=40),
    Endpoint("GET", "/sets/{set}/answers.txt", files.answer_file, Who.STUDENT),
    Endpoint(
        "POST", "/sets/{set}/uploads", files.take_upload, Who.STUDENT, most_bytes=20_000_000, most_files=10, cost=10
    ),
    Endpoint("GET", "/sets/{set}/uploads/{run:int}", files.receipt, Who.STUDENT),
    Endpoint("GET", "/sets/{set}/uploads/{run:int}/{file:int}", files.uploaded_file, Who.STUDENT, cost=10),
    Endpoint("GET", "/sets/{set}/{number:int}", problems.show, Who.STUDENT),
    Endpoint("POST", "/sets/{set}/{number:int}", problems.take_answers, Who.STUDENT),
    Endpoint("POST", "/sets/{set}/{number:int}/ask", problems.ask, Who.STUDENT),
    Endpoint("GET", "/sets/{set}/{number:int}/data/{name}", files.data_file, Who.STUDENT),
    Endpoint("GET", "/sets/{set}/{number:int}/practice", practice.show, Who.STUDENT, cost=5),
    Endpoint("POST", "/sets/{set}/{number:int}/practice", practice.check, Who.STUDENT, cost=5),
    Endpoint("GET", "/sets/{set}/{number:int}/practice/data/{name}", practice.data_file, Who.STUDENT, cost=5),
]
