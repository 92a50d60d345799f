// Draws the sides that typst_marks.py describes. Every string is shown as text, and none is ever evaluated.
#let data = json(bytes(sys.inputs.data))
// A function is cached by all that it mentions, so those called often must not mention the whole of `data`.
#let fonts = data.fonts
#let ink = rgb("#2b1631")
#let smallest = 5

#let pictures = data.pictures.map(bytes)
#let at(x, y, body) = place(top + left, dx: x * 1mm, dy: y * 1mm, body)
#let paint(colour) = if colour != none { rgb(colour) }
#let pen(mark) = if mark.stroke != none {
  (paint: rgb(mark.stroke), thickness: mark.line * 1mm, join: "round", dash: if mark.dashed { "dashed" })
}

#let fitted(mark, side) = context {
  let (width, height) = (mark.width * 1mm, mark.height * 1mm)
  let styled(size, body) = text(
    size: size * 1pt,
    fill: rgb(mark.colour),
    font: if mark.style == "display" { fonts.display } else { fonts.text },
    weight: if mark.style == "bold" { "bold" } else { "regular" },
    style: if mark.style == "italic" { "italic" } else { "normal" },
    top-edge: 0.85em,
    bottom-edge: -0.15em,
    body,
  )
  // A word wider than the box even in the smallest type may break anywhere.
  let breakable(line) = line.clusters().join("\u{200b}")
  let set-in(size, breaks) = block(width: width, styled(size, {
    set par(leading: if mark.style == "display" { 0em } else { 0.16em }, spacing: 0.55em)
    set align((left: left, center: center, right: right).at(mark.align))
    for (lead, rest) in mark.lines { par(strong(lead) + if breaks { breakable(rest) } else { rest }) }
  }))
  let widest(size) = calc.max(0pt, ..mark.longest.map(word => measure(styled(size, word)).width))
  let least = calc.min(smallest, mark.size)
  let breaks = widest(least) > width
  let size = if breaks { mark.size } else { calc.min(mark.size, mark.size * (width / (widest(mark.size) + 0.1pt))) }
  while size > least and measure(set-in(size, breaks)).height > height { size = calc.max(least, size * 0.95) }
  let body = set-in(size, breaks)
  if measure(body).height > height {
    [#metadata((overflow: side)) <report>]
    block(width: width, height: height, clip: true, place(top, body))
  } else {
    block(width: width, height: height, place(horizon, body))
  }
}

#let draw(marks, side) = for mark in marks {
  if mark.kind == "polygon" {
    let (first, ..rest) = mark.points.map(((x, y)) => (x * 1mm, y * 1mm))
    let closing = if rest.len() > 1 { (curve.close(mode: "straight"),) } else { () }
    at(0, 0, curve(fill: paint(mark.fill), stroke: pen(mark), curve.move(first), ..rest.map(curve.line), ..closing))
  } else if mark.kind == "picture" {
    let size = mark.size * 1mm
    at(mark.x, mark.y, image(pictures.at(mark.picture), format: "svg", width: size, height: size, fit: "contain"))
  } else if mark.kind == "text" {
    at(mark.x, mark.y, fitted(mark, side))
  } else {
    let frame = (width: mark.width * 1mm, height: mark.height * 1mm, radius: mark.radius * 1mm)
    at(mark.x, mark.y, if mark.kind == "rect" {
      rect(..frame, fill: paint(mark.fill), stroke: pen(mark))
    } else {
      rotate(mark.turn * 1deg, box(..frame, clip: mark.clipped, draw(mark.marks, side)))
    })
  }
}

#let sides = data.sides.enumerate().map(((side, marks)) => draw(marks, side))
#let lay((side, x, y)) = at(x, y, box(width: 1000mm, height: 1000mm, sides.at(side)))
