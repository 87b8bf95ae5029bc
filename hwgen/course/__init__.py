"""The course folder: finding it, the problems and sets in it, and starting a new one."""
