// Lets fences stand in a row.

/// The element that holds a run of markup.
#let sequence = [].func()

/// `markup` with what `inline-figure` gives in place of each fence, where that is not `none`.
///
/// typst ends the paragraph at a fence, whatever a show rule makes of it, so such a fence has to be replaced sooner.
#let with-rows(markup, inline-figure) = {
  let figures = markup.children.map(child => {
    if child.func() == raw and child.at("lang", default: none) == "hexboard" { inline-figure(child) }
  })
  if figures.all(figure => figure == none) {
    return markup
  }
  for (index, child) in markup.children.enumerate() {
    // As in Markdown, a blank line between two such fences does not end the row.
    let is-in-row = index > 0 and figures.at(index - 1) != none and figures.at(index + 1, default: none) != none
    if figures.at(index) != none { figures.at(index) } else if is-in-row and child == parbreak() [ ] else { child }
  }
}
