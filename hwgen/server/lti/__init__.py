"""Launches from an LMS, by LTI 1.3."""
