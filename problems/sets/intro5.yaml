title: 'INTRO5: conditional probability and Bayes’ rule'
problems: [returned-orders, screening-test, three-bakeries]
