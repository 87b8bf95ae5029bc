"""Marking one sheet against one variant. Pure: no files, no clock."""
