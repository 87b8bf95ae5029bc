"""The problems for published figures. Whoever tunes the marking rules should not read them."""
