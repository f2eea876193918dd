#import "common.typ": *
#show: paper.with(margin: 15mm)

= #data.heading: #data.title
#text(10pt, fill: grey, data.about)

#let part(rows) = table(
  columns: range(data.head.len()).map(at => if data.named and at == 1 { 1fr } else { auto }),
  align: (at, _) => horizon + if data.named and at == 1 { left } else { center },
  inset: (x: if data.columns == 1 { 1.2em } else if data.named { 0.5em } else { 0.8em }, y: if data.points > 7 { 0.45em } else { 0.35em }),
  stroke: 0.4pt + luma(150),
  fill: (_, row) => if calc.even(row) { luma(240) },
  table.header(..data.head.map(strong)),
  ..rows.flatten(),
)

#text(data.points * 1pt, grid(
  columns: (1fr,) * data.columns,
  column-gutter: 4mm,
  ..data.rows.chunks(calc.ceil(data.rows.len() / data.columns)).map(part),
))

#set text(9pt)
#for note in data.notes { par(note) }
