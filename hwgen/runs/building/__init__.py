"""`hwgen build`: give every student a paper, and write their handouts."""
