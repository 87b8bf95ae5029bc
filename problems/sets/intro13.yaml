title: 'INTRO13: ANOVA and multiple comparisons'
problems: [lettuce-lights, wood-glues, website-layouts]
