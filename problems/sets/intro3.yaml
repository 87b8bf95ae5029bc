title: 'INTRO3: two-way tables, association and correlation'
instructions: >
  The least-squares line is the straight line that best predicts $y$ from $x$. Its slope is $r\,s_y/s_x$, where $r$ is
  the correlation, and $s_x$ and $s_y$ are the standard deviations.
problems: [travel-and-lateness, two-driving-schools, four-tomatoes]
