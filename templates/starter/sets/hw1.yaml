# yaml-language-server: $schema=../.schemas/set.json
title: Homework 1
# due: 2027-04-22 23:59
problems:
  - sleep           # problems/sleep.yaml, in this course
  - moxillation     # from the bank; `hwgen list` shows the rest
