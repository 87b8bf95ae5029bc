title: Late parcels
values:
  van: round(uniform(0.35, 0.55), 2)
  bike: round(uniform(0.12, 0.3), 2)
  late_van: round(uniform(0.05, 0.14), 3)
  late_bike: round(uniform(0.02, 0.08), 3)
  late_post: round(uniform(0.15, 0.3), 3)
  post: 1 - van - bike
require:
  - abs(posted - 0.55) > 0.01
text: |
  A shop sends a parcel by van with probability {{ van }}, by bike with probability {{ bike }}, and otherwise by post.
  The chance of being late is {{ late_van }} by van, {{ late_bike }} by bike and {{ late_post }} by post.
parts:
  joint:
    ask: Find the probability that a parcel goes by post and is late.
    answer: post * late_post
    decimals: 4
  late:
    ask: Find the probability that a parcel is late.
    answer: van * late_van + bike * late_bike + joint
    decimals: 4
  posted:
    ask: A parcel is late. Find the probability that it went by post.
    answer: joint / late
    decimals: 3
  either:
    ask: Find the probability that a parcel goes by post or is late.
    answer: post + late - joint
    decimals: 3
  biked:
    ask: A parcel is on time. Find the probability that it went by bike.
    answer: bike * (1 - late_bike) / (1 - late)
    digits: 3
  verdict:
    kind: choice
    ask: The shop will drop the post if it carries over 55% of the late parcels. What does it do?
    options:
      above: {text: It drops the post, when: posted > 0.55}
      below: {text: It keeps the post, when: posted <= 0.55}
