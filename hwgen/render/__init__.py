"""Pages: text, maths, tables and plots to HTML and PDF."""
