-- Who can sign in to `hwgen serve`. Links and sessions are stored only as the digests of their secrets.
CREATE TABLE links (digest TEXT PRIMARY KEY, person TEXT NOT NULL);
CREATE TABLE sessions (digest TEXT PRIMARY KEY, person TEXT NOT NULL, body TEXT NOT NULL, ends REAL NOT NULL);
CREATE INDEX links_by_person ON links (person);
CREATE INDEX sessions_by_person ON sessions (person, ends);
