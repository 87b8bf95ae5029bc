"""How many checks a second `hwgen serve` can take, and what each costs."""
