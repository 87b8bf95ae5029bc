title: 'INTRO3: two-way tables, association and correlation'
problems:
  - travel-and-lateness
  - two-driving-schools
  - {problem: four-tomatoes, parts: [match_loose, match_strong, r, zero]}
