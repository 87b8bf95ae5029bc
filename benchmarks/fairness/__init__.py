"""How fairly hwgen marks simulated students. Nothing here imports hwgen."""
