// Draws diagrams of the board game Hex.

#import "caption.typ": filled, title-for
#import "fences.typ": sequence, with-rows
#import "figure.typ": framed, picture
#import "module.typ"
#import "problems.typ": checked
#import "reference.typ": diagram-mark, hexref

/// Marks each diagram that a later one may extend.
#let in-series = <hexboard-series>

/// Draws the part that has just been marked, after the diagrams before it.
#let drawn-in-series(part, settings, read) = {
  let earlier = query(selector(in-series).before(here())).map(mark => mark.value)
  if earlier.at(-1, default: none) != part {
    // typst has not placed the mark yet, or is only measuring.
    return module.draw(earlier + (part,), settings, read).last()
  }
  // Each diagram asks for the whole series, so that typst works it out only once.
  let all = query(in-series).map(mark => mark.value)
  module.draw(all, settings, read).at(earlier.len() - 1)
}

/// An outline shows a caption far from its mark, so this finds the part by its value.
#let placeholders-in-series(part, settings, read) = {
  let all = query(in-series).map(mark => mark.value)
  let index = all.position(marked => marked == part)
  if index == none {
    return (:)
  }
  module.draw(all, settings, read).at(index).at("placeholders", default: (:))
}

/// A part's `float` and `id`, even if it extends a diagram that is not known yet.
#let place-of(part, settings, read) = {
  part.attributes = part.attributes.filter(((name, _)) => name != "extends") + (("extends", "stand-in"),)
  let stand-in = module.part("id=stand-in size=26", (:), none)
  (float: none, id: none) + module.draw((stand-in, part), settings, read).last()
}

/// Draws a diagram.
///
/// - source (str, raw, bytes): A tag, its attributes alone, a game or a link.
/// - caption (content, str, none): Makes it a figure. Placeholders such as `{red}` are filled.
/// - width (auto, relative, int): Its width on the page. A number counts pixels.
/// - settings (dictionary): The keys of `hexboard.toml`, and `file` for the path of such a file.
/// - read (function, none): Gives the bytes of a file that the settings name.
/// - options (arguments): Any other options. They beat the source's own.
/// -> content
#let hexboard(source, caption: none, width: auto, settings: (:), read: none, ..options) = {
  assert(options.pos() == (), message: "hexboard: give one source, and name each option, as in `size: 5`")
  assert(type(settings) == dictionary, message: "hexboard: `settings` is a dictionary, as in `(file: \"hexboard.toml\")`")
  let options = options.named()
  if module.is-theme-text(options.at("theme", default: none)) {
    settings.insert("theme", options.remove("theme"))
  }
  if type(width) == int {
    options.insert("width", width)
    width = auto
  }

  let part = module.part(source, options, title-for(caption))
  let mark = [#metadata(part)#in-series]
  let drawn = module.draw((part,), settings, read).first()
  let needs-earlier = "error" in drawn and drawn.error.code == "unknown-id"
  let id = drawn.at("id", default: options.at("id", default: none))
  let for-references = diagram-mark(part, id, settings, read)
  if not needs-earlier {
    // Outside `context`, an error points at the author's line.
    let drawn = checked(drawn)
    let is-inline = drawn.float == "inline"
    let body-at = width => for-references + if drawn.id != none { mark } + picture(drawn, part, width)
    if caption == none {
      return framed(body-at, width, drawn.caption, drawn.id, is-inline)
    }
    // A label after the call would land on the box round an inline figure, so there the id has to serve.
    return framed(body-at, width, filled(caption, drawn.placeholders), if is-inline { drawn.id }, is-inline)
  }

  let body-at = width => for-references + mark + context {
    let drawn = checked(drawn-in-series(part, settings, read))
    let own-caption = if caption == none { drawn.caption }
    framed(width => picture(drawn, part, width), width, own-caption, drawn.id, drawn.float == "inline")
  }
  if caption == none {
    return body-at(width)
  }
  if "title" in part {
    caption = context filled(caption, placeholders-in-series(part, settings, read))
  }
  let (float, id) = place-of(part, settings, read)
  framed(body-at, width, caption, if float == "inline" { id }, float == "inline")
}

/// Draws each fence named `hexboard`. Write `#show: hexboard-fences` after the document's `set text`.
///
/// - read (function, none): As for `hexboard`.
/// - settings (arguments): The keys of `hexboard.toml`, and `file` for the path of such a file.
/// -> content
#let hexboard-fences(body, read: none, ..settings) = context {
  // A caption would otherwise have the style of code.
  let around = (font: text.font, size: text.size, lang: text.lang)
  show raw.where(lang: "hexboard"): fence => {
    set text(..around)
    let float = if not fence.block { (float: "inline") }
    hexboard(fence, settings: settings.named(), read: read, ..float)
  }
  show sequence: markup => with-rows(markup, fence => {
    // The first test spares most fences a second drawing.
    if "inline" in fence.text and place-of(module.part(fence, (:), none), settings.named(), read).float == "inline" {
      hexboard(fence, settings: settings.named(), read: read)
    }
  })
  body
}
