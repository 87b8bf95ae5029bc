"""Telling a student or a TA why a part has its mark."""
