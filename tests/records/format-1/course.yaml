format: 1
title: Stored
term: Spring 2027
time_zone: America/Denver
decimal_mark: point
paper: a4
credit: {carried: 0.75}
seed: not-a-secret
