"""What a course stores once it is online: its links and sessions, and its connection to an LMS."""
