-- The course's connection to an LMS. No grade depends on this file.
CREATE TABLE settings (name TEXT PRIMARY KEY, body TEXT NOT NULL);
-- One-time secrets, as their digests: the address for registering, and the code for connecting a course.
CREATE TABLE invitations (purpose TEXT PRIMARY KEY, digest TEXT NOT NULL, ends REAL NOT NULL);
CREATE TABLE used_nonces (nonce TEXT PRIMARY KEY, ends REAL NOT NULL);
CREATE TABLE accounts (issuer TEXT NOT NULL, subject TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (issuer, subject));
-- The LMS's grade columns, which LTI calls line items.
CREATE TABLE columns (path TEXT PRIMARY KEY, url TEXT NOT NULL, set_name TEXT NOT NULL);
-- A row is in the queue while what the LMS should have differs from what it was last sent.
CREATE TABLE scores (
    path TEXT NOT NULL, subject TEXT NOT NULL, student_id TEXT NOT NULL, wanted TEXT NOT NULL, note TEXT NOT NULL,
    sent TEXT NOT NULL DEFAULT '', sent_at REAL NOT NULL DEFAULT 0, failures INTEGER NOT NULL DEFAULT 0,
    next_try REAL NOT NULL DEFAULT 0, fault TEXT NOT NULL DEFAULT '', PRIMARY KEY (path, subject)
);
