// Prose that points at a diagram.

#import "module.typ"
#import "options.typ": word
#import "problems.typ": checked, warn

/// Marks each diagram and each reference, so that the module can be given them in the document's order.
#let in-order = <hexboard-part>

/// The side of a stone's picture, which has a thin margin round the stone.
#let stone-side = 1.15em

/// What a diagram leaves for the references after it. `id` is `none` where it is not known yet.
#let diagram-mark(part, id, settings, read) = {
  let id = if id != none { word("id", id) }
  [#metadata((part: part, id: id, settings: settings, read: read))#in-order]
}

/// The hidden letter gives the box the height of the text, so the stone that lies over it spreads no lines.
#let stone(drawn) = box(width: stone-side, {
  hide("I")
  place(center + horizon, image(bytes(drawn.svg), format: "svg", alt: drawn.alt, width: stone-side, height: stone-side))
})

/// The mark of the diagram that lends its settings to a reference, if there is one.
#let lender(earlier, of) = {
  let diagrams = earlier.filter(mark => "source" in mark.part).rev()
  let named = if of != none { diagrams.find(mark => mark.id == word("of", of)) }
  if named != none { named } else { diagrams.at(0, default: none) }
}

/// Draws the reference that has just been marked.
#let drawn-in-order(part, of, settings, read) = {
  let earlier = query(selector(in-order).before(here())).map(mark => mark.value)
  if settings == auto {
    let diagram = lender(earlier, of)
    (settings, read) = if diagram == none { ((:), none) } else { (diagram.settings, diagram.read) }
  }
  let parts = earlier.map(mark => mark.part)
  if parts.at(-1, default: none) != part {
    // typst has not placed the mark yet, or is only measuring.
    return module.draw(parts + (part,), settings, read).last()
  }
  // Each reference asks for the whole document, so that typst works it out only once.
  let all = query(in-order).map(mark => mark.value.part)
  module.draw(all, settings, read).at(parts.len() - 1)
}

/// Points at the nearest diagram before it. A move is shown as its stone, and cells as they are typed.
///
/// - target (str, int, raw): A move such as `14`, cells such as `g9`, or a stone such as `B 4`.
/// - of (str, label, none): The `id` of an earlier diagram, to point at that one.
/// - variation (int, str, none): The line that has the move.
/// - settings (dictionary, auto): As for `hexboard`. By default they are those of the diagram.
/// - read (function, none): As for `hexboard`.
/// -> content
#let hexref(target, of: none, variation: none, settings: auto, read: none) = {
  let part = module.reference-part(target, (of: of, variation: variation))
  [#metadata((part: part))#in-order]
  context {
    let drawn = checked(drawn-in-order(part, of, settings, read))
    for problem in drawn.problems {
      warn(problem, part)
    }
    if drawn.svg == none { drawn.at("alt", default: "") } else { stone(drawn) }
  }
}
