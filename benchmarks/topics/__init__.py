"""Simulated students on problems across two statistics courses, marked through hwgen's command line.

The problems, methods and mistakes were written by a model that had not seen the marking code. Tune on the folders
named tuning, and publish from those named unseen without reading them. The two with new_topics in their names cover
counting, discrete laws, chi-square, ANOVA, power, logistic regression and model choice.

To add a problem, put NAME.yaml and NAME.py in one of those folders. The module has:

- `work(c, g)`, which works the problem on a `Calculator` from the given numbers. `g` has each `{{ name }}` of the text
  and questions, and each column of the problem's files. Put a few plain words before each `{{ name }}`.
- `DESCRIPTIONS`, if it has mistakes that descriptions.py lacks.
- `PHRASES`, if it needs numbers from a printed table: a name to a pattern, with # for the number.
"""
