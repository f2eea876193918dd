#import "common.typ": *
#show: paper.with(margin: if data.compact { (x: 16mm, y: 10mm) } else { 20mm })

#let cells(problem, height) = {
  let cell(width) = box(width: width, height: height, stroke: 0.6pt, baseline: 30%)
  data.answer + h(0.8em)
  if problem.cells == 0 { cell(80mm) } else { range(problem.cells).map(_ => cell(22mm)).join() }
}

#let variant(handout) = {
  set text(size: handout.points * 1pt)
  let gap = if handout.points > 10 { 1.5em } else { 1.1em }
  grid(
    columns: (auto, 1fr), column-gutter: 2em, align: (left + bottom, right + bottom),
    heading(level: 1, text(handout.points * 1.3pt, handout.heading)), text(fill: grey, data.title),
  )
  block(above: gap, below: gap, grid(
    columns: (auto, 1fr), column-gutter: 0.5em, inset: (bottom: 0.3em),
    data.name, grid.cell(stroke: (bottom: 0.5pt), strong(handout.student)),
  ))
  rules(handout)
  for problem in handout.problems {
    block(above: gap, breakable: false, {
      lines(problem.lines, title: problem.title)
      cells(problem, if handout.points > 10 { 9mm } else { 6mm })
    })
  }
}

#for page in data.pages {
  pagebreak(weak: true)
  if page.len() == 1 { variant(page.first()) } else {
    // The upper one takes at least half of the page, so that a stack can be cut in one go.
    grid(columns: (0pt, 1fr), block(height: 134mm), variant(page.first()))
    block(above: 4mm, below: 8mm, line(length: 100%, stroke: (thickness: 0.4pt, dash: "dashed")))
    block(breakable: false, variant(page.last()))
  }
}
