"""A problem's prose, split into Markdown, maths and values."""
