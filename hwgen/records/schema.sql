-- A set's record. Rows are only ever added, except in the last two tables. docs/records.md describes them.
CREATE TABLE runs (id INTEGER PRIMARY KEY, command TEXT NOT NULL, author TEXT NOT NULL, time TEXT NOT NULL);
CREATE TABLE contents (digest TEXT PRIMARY KEY, content BLOB NOT NULL);

CREATE TABLE editions (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, body TEXT NOT NULL);
CREATE TABLE students (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, student_id TEXT NOT NULL, body TEXT NOT NULL
);
CREATE TABLE papers (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, student_id TEXT NOT NULL, code TEXT NOT NULL,
    issues TEXT NOT NULL, checksum INTEGER NOT NULL, content BLOB NOT NULL
);
CREATE TABLE files (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, role TEXT NOT NULL, root INTEGER NOT NULL,
    path TEXT NOT NULL, digest TEXT NOT NULL REFERENCES contents, fault TEXT NOT NULL
);
CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, student_id TEXT NOT NULL, body TEXT NOT NULL
);
CREATE TABLE withdrawals (id INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs, ref TEXT NOT NULL);
CREATE TABLE served (
    id INTEGER PRIMARY KEY, student_id TEXT NOT NULL, act TEXT NOT NULL, time TEXT NOT NULL, problem INTEGER NOT NULL,
    issue INTEGER NOT NULL, texts TEXT NOT NULL, tried TEXT NOT NULL, run INTEGER REFERENCES runs
);

CREATE INDEX students_by_id ON students (student_id);
CREATE INDEX papers_by_student ON papers (student_id, run, code, issues);
CREATE INDEX files_by_run ON files (run);
CREATE INDEX served_by_student ON served (student_id);
CREATE INDEX decisions_by_student ON decisions (student_id);

-- The grades as `grade` last wrote them, against which changes.csv is made.
CREATE TABLE last_results (body TEXT NOT NULL);
-- What has been worked out from the rows above. It can be emptied at any time.
CREATE TABLE derived (
    name TEXT NOT NULL, key TEXT NOT NULL, stamp TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (name, key)
);
