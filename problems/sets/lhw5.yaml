title: 'LHW5: logs and curvature with software'
problems: [island-species-lab]
