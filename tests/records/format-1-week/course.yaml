title: A week of grading
term: Fall
time_zone: America/New_York
seed: frozen
