// Gives a picture its place on the page, and its caption.

#import "problems.typ": warn

/// A caption in a row wraps at its picture's width, unless that is less than this.
#let least-caption-width = 9em

/// typst shrinks an image that does not fit. An author who chose the size of the cells wants to know of that.
#let with-warning-if-shrunk(picture, part, is-strict) = layout(room => {
  let share = measure(picture, ..room).width / measure(picture).width
  // Rounding takes a little from a picture that just fits.
  if share < 0.999 {
    let percent = str(calc.floor(100 * share))
    let message = "a diagram does not fit, so its cells have " + percent + "% of the size that `cell` asks for"
    assert(not is-strict, message: "hexboard: " + message)
    warn((message: message, hint: "give it a smaller `cell`, or a `width`", report: message, file: "<input>", line: 1), part)
  }
  picture
})

#let picture(drawn, part, width) = {
  let picture = image(bytes(drawn.svg), format: "svg", alt: drawn.alt, width: width)
  if drawn.hasExactCells and width == auto {
    picture = with-warning-if-shrunk(picture, part, drawn.strict)
  }
  for problem in drawn.problems {
    warn(problem, part)
  }
  if drawn.float == "inline" {
    box(picture, baseline: 50% - 0.3em)
  } else if drawn.float == none {
    picture
  } else {
    align((left: left, center: center, right: right).at(drawn.float), picture)
  }
}

/// A figure that stands on its line as a word does, so that several make a row. `body` is its picture.
#let in-a-row(made, body, width) = {
  if width != auto {
    return box(made, width: width, inset: (y: 0.4em))
  }
  box(inset: (x: 0.3em, y: 0.4em), layout(room => {
    let wanted = calc.max(measure(body).width, least-caption-width.to-absolute())
    block(made, width: calc.min(wanted, room.width))
  }))
}

/// The picture that `body-at` gives for a width, as one of typst's figures if there is a caption.
#let framed(body-at, width, caption, id, is-inline) = {
  if caption == none {
    return body-at(width)
  }
  // In a row the figure has the width, since a ratio counts from the line.
  let body = body-at(if is-inline and width != auto { 100% } else { width })
  let made = figure(body, caption: caption, kind: image)
  if id != none {
    made = [#made#label(id)]
  }
  if is-inline { in-a-row(made, body, width) } else { made }
}
