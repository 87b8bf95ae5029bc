title: 'INTRO4: the rules of probability'
problems: [club-members, cellar-pumps, festival-tickets]
