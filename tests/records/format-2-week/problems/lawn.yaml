title: A lawn
values:
  side: round(uniform(12, 90), 2)
text: A square lawn has sides of {{ side }} metres.
parts:
  sizes:
    kind: table
    ask: Fill in the table.
    decimals: 2
    table: |
      | Perimeter | Half of it |
      |-----------|------------|
      | [around]  | [half]     |
    boxes: {around: 4 * side, half: around / 2}
  units:
    kind: match
    ask: Match each with its unit.
    options: {plain: Metres, square: Square metres, cubic: Cubic metres}
    rows:
      fence: {text: The fence, answer: plain}
      grass: {text: The grass, answer: square}
  shape: {kind: word, ask: Name the shape., accept: [square, quadrate]}
