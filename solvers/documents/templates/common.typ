// What all the documents share. Texts arrive as JSON strings, which are shown and never read as markup.
#let data = json(bytes(sys.inputs.data))
#let grey = luma(90)

#let paper(margin: 18mm, body) = {
  set document(title: data.title, date: none)
  set page(paper: "a4", margin: margin)
  set text(font: ("Libertinus Serif", "New Computer Modern", "DejaVu Sans Mono"), lang: data.language, hyphenate: false)
  set par(leading: 0.55em, spacing: 0.8em)
  body
}

// No line break inside a range or a position.
#let unbroken(line) = line.replace(regex(" [≤≥] |\\(\\d+(, \\d+)+\\)"), found => found.text.replace(" ", "\u{a0}"))

// Lines of a statement: a paragraph each, or an item of a list after a dash. `title` opens the first.
#let lines(texts, title: none) = for (at, line) in texts.enumerate() {
  let line = unbroken(line)
  if line.starts-with("— ") {
    block(inset: (left: 1em), above: 0.65em, par(hanging-indent: 1em, line))
  } else {
    par(if at == 0 and title != none [#strong(title + ".") #line] else { line })
  }
}

#let rules(handout) = {
  lines(handout.rules)
  if handout.table.len() > 0 {
    table(columns: handout.table.first().len(), align: center + horizon, stroke: 0.5pt, inset: 0.4em, ..handout.table.flatten())
  }
}
