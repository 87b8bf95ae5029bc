title: 'INTRO6: random variables and their distributions'
problems: [bicycle-repair-plan, pepper-seeds, mountain-rescue]
