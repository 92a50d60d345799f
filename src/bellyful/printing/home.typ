// The print-and-play PDF that document.py describes.
#import "template.typ": at, data, fonts, ink, lay
#let words = data.words
#let soft = rgb("#624c68")
#let accent = rgb(data.colour).darken(20%)

#set document(title: words.title, author: "Bellyful", date: none)
#set page(width: data.paper.at(0) * 1mm, height: data.paper.at(1) * 1mm, margin: 0mm)
#set text(font: fonts.text, fill: ink, hyphenate: false)

// Prose

#let prose(node) = if type(node) == str { node } else if node.kind == "code" {
  if node.block { raw(node.text, block: true) } else { emph(node.text) }
} else if node.kind == "table" {
  let (head, ..rows) = node.rows
  table(columns: head.len(), table.header(..head.map(cell => strong(prose(cell)))), ..rows.flatten().map(prose))
} else {
  let parts = node.parts.map(prose)
  let whole = parts.sum(default: [])
  if node.kind == "heading" { heading(level: node.level, whole) }
  else if node.kind == "paragraph" { parbreak() + whole + parbreak() }
  else if node.kind == "bullet_list" { list(..parts) }
  else if node.kind == "ordered_list" { enum(..parts) }
  else if node.kind == "strong" { strong(whole) }
  else if node.kind == "em" { emph(whole) }
  else if node.kind == "hardbreak" { linebreak() }
  else { whole }
}

#show heading: set text(font: fonts.display, weight: "regular", fill: accent)
#show heading.where(level: 1): set text(size: 28pt)
#show heading.where(level: 2): set text(size: 15pt)
#show heading.where(level: 3): set text(size: 11.5pt, fill: ink)
#set list(marker: text(fill: accent, "•"), spacing: 0.75em)
#set table(stroke: (_, row) => (bottom: (if row == 0 { 0.7pt } else { 0.2pt }) + soft), inset: (x: 3pt, y: 4pt))
#let folio(line) = text(size: 6.5pt, fill: soft, line)

#let ruler = box(width: 100mm, height: 10mm, {
  at(0, 0, line(length: 100mm, stroke: 0.5pt + ink))
  for mm in range(101) {
    let tall = if calc.rem(mm, 10) == 0 { 4mm } else if calc.rem(mm, 5) == 0 { 2.8mm } else { 1.6mm }
    at(mm, 0, line(angle: 90deg, length: tall, stroke: 0.35pt + ink))
    if calc.rem(mm, 10) == 0 { at(mm - 5, 5, box(width: 10mm, align(center, text(size: 7pt, str(mm))))) }
  }
})

// The pages

#page(lay(data.cover))

#page(margin: 20mm, {
  context [#metadata((pages: counter(page).final().first())) <report>]
  set text(size: 11pt)
  heading(level: 1, words.making)
  v(3mm)
  enum(spacing: 1.1em, ..data.instructions.steps)
  v(4mm)
  block(ruler + h(5mm) + box(baseline: -4mm, text(size: 9pt, fill: soft, words.ruler)))
  heading(level: 2, words.contents)
  let rules = if data.rules == none { () } else {
    let span(first, last) = words.span.replace("{first}", str(first)).replace("{last}", str(last))
    (words.rules, "", context span(locate(<rules>).page(), counter(page).final().first()))
  }
  table(
    columns: (1fr, 25mm, 30mm),
    align: (left, right, right),
    inset: (x: 3pt, y: 6pt),
    table.header([], strong(words.pieces), strong(words.pages)),
    ..data.instructions.contents.flatten(),
    ..rules,
  )
  v(1fr)
  set text(size: 8.5pt, fill: soft)
  for note in data.instructions.small_print { par(note) }
  set text(size: 7pt)
  for note in data.credits { par(note) }
})

#for each in data.pages {
  page({
    for placed in each.placed { lay(placed) }
    if each.folio != "" {
      place(horizon + left, dx: 5.5mm, rotate(-90deg, reflow: true, folio(each.folio)))
    }
  })
}

#if data.rules != none {
  let footer = context align(center, folio(words.rules_folio.replace("{page}", str(here().page()))))
  page(margin: 15mm, columns: 2, footer: footer, {
    set text(size: 9pt)
    set par(leading: 0.5em, spacing: 0.9em)
    [#metadata(none) <rules>]
    if data.differences.len() > 0 {
      block(width: 100%, inset: 3mm, radius: 2mm, stroke: 1pt + accent, {
        heading(level: 3, words.edition)
        list(..data.differences)
      })
    }
    prose(data.rules)
  })
}
