"""The expression language: its syntax, its functions, and the rules that describe classic mistakes."""
