#import "common.typ": *
#show: paper.with(margin: 16mm)
#set text(10pt)

#let strip(row) = {
  let each(make) = row.cells.map(cell => if cell == none { [] } else { make(cell) })
  block(breakable: false, text(8.5pt, table(
    columns: (auto, ..row.cells.map(cell => if cell == none { 4mm } else { auto })),
    align: center + horizon, inset: (x: 5pt, y: 3pt), stroke: 0.4pt + luma(150),
    row.name, ..row.cells.map(cell => if cell == none [...] else if cell.marks == "" { cell.value } else { strong(cell.value) }),
    data.outcome, ..each(cell => table.cell(fill: rgb(cell.fill), text(fill: rgb(cell.ink), cell.label))),
    data.question, ..each(cell => strong(cell.marks)),
  )))
}

// A node is (column, row, its parent's row, the position, the move's sign, the fill).
#let tree(t) = {
  set text(7.5pt)
  let (pitch, high) = (11pt, 9.4pt)
  let wide = calc.max(t.label * 3.7pt + 6pt, 22pt)
  let gap = calc.max(t.sign * 4pt + 14pt, 50pt - wide)
  let x(column) = column * (wide + gap)
  let y(row) = 20pt + row * pitch
  let edges = t.nodes.slice(1).map(((column, row, parent, ..)) => {
    let (from, to) = (y(parent) + high / 2, y(row) + high / 2)
    let bend = x(column) - gap + 5pt
    (curve.move((bend - 5pt, from)), curve.line((bend, from)), curve.line((bend, to)), curve.line((x(column), to)))
  })
  box(width: x(t.heads.len()) - gap, height: y(t.rows), {
    place(curve(stroke: 0.4pt + grey, ..edges.flatten()))
    for (column, head) in t.heads.enumerate() {
      place(dx: x(column) - 6pt, box(width: wide + 12pt, height: 17pt, clip: true, inset: (top: 1pt), {
        set par(leading: 0.25em)
        align(center, text(7pt, fill: grey, head.replace(", ", ",\n")))
      }))
    }
    for (column, row, _, label, sign, fill) in t.nodes {
      place(dx: x(column), dy: y(row), box(width: wide, height: high, fill: rgb(fill), align(center + horizon, label)))
      if sign != "" { place(dx: x(column) - gap + 8pt, dy: y(row) - 1pt, text(font: "DejaVu Sans Mono", 6pt, sign)) }
    }
  })
}

#let case(c) = {
  let words = {
    par(strong(c.title))
    for (level, line) in c.lines { block(inset: (left: calc.min(level, 5) * 1em), above: 0.65em, text(9.5pt, unbroken(line))) }
  }
  block(breakable: c.tree == none, above: 1em, if c.tree == none { words } else {
    context {
      let drawn = tree(c.tree)
      let width = measure(drawn).width
      if width < 110mm { grid(columns: (1fr, auto), column-gutter: 6mm, words, drawn) } else {
        words
        if width > 178mm { scale(178mm / width * 100%, reflow: true, drawn) } else { drawn }
      }
    }
  })
}

#for handout in data.handouts {
  pagebreak(weak: true)
  set page(footer: align(center, text(9pt, fill: grey)[#data.heading: #data.title. #handout.heading]))
  heading(level: 1, handout.heading + if handout.student != "" { ". " + handout.student })
  text(9pt, rules(handout))
  for row in handout.strips { strip(row) }
  if handout.legend.len() > 0 {
    text(8.5pt, {
      for entry in handout.legend {
        box[#box(fill: rgb(entry.fill), inset: (x: 3pt), outset: (y: 2pt), text(fill: rgb(entry.ink), entry.label)) #entry.text]
        h(1.2em, weak: true)
      }
      parbreak()
      data.trees
    })
  }
  for (problem, key, part) in handout.problems.zip(handout.keys, handout.parts) {
    block(above: 1.4em, sticky: true, width: 100%, stroke: (top: 0.4pt + grey), inset: (top: 0.7em), {
      lines(problem.lines, title: problem.title)
      par[#strong[#data.answer #key.] #part.lead.join(" ")]
    })
    for c in part.cases { case(c) }
  }
}
