title: A week of grading
term: Winter
time_zone: America/New_York
seed: frozen-two
staff:
  - {name: Ines, role: instructor}
