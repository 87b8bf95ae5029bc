"""Reading what a student typed in one box."""
