// Has the WebAssembly module draw diagrams.

#import "options.typ": option-texts

#let module = plugin("hexboard.wasm")

/// The name under which a theme that is given as text is read.
#let theme-as-text = "<theme>.toml"

#let text-of(source) = {
  if type(source) == str {
    source
  } else if type(source) == bytes {
    str(module.decode(source))
  } else if type(source) == content and source.func() == raw {
    source.text
  } else {
    panic("hexboard: a source is a string, raw text or a file's bytes, and this is of the type " + str(type(source)))
  }
}

/// One diagram, as a part of a request.
#let part(source, options, title) = {
  (source: text-of(source), attributes: option-texts(options))
  if title != none { (title: title) }
}

/// One reference, as a part of a request. It is written as in a role: `14 <of=final variation=2>`.
#let reference-part(target, attributes) = {
  if type(target) == content and target.func() == raw {
    target = target.text
  }
  assert(type(target) in (str, int), message: "hexboard: a reference is a string or a number, as in `hexref(\"g9\")`")
  let given = attributes.pairs().filter(((_, value)) => value != none)
  let written = option-texts(given.to-dict()).map(((name, value)) => name + "=" + value).join(" ")
  (reference: str(target) + if written != none { " <" + written + ">" })
}

#let is-theme-text(theme) = type(theme) == str and theme.contains(regex("[=\n]"))

#let json-bytes(value) = bytes(json.encode(value, pretty: false))

/// The module's reply to `request`. `files` has the bytes of each file that is at hand, by its path.
///
/// A package cannot open the document's files, so `read` does that for it.
#let reply-to(request, files, read) = {
  let reads = (:)
  let contents = bytes(())
  for (path, file) in files {
    reads.insert(path, (Ok: (start: contents.len(), end: contents.len() + file.len())))
    contents += file
  }
  let answer = json(module.page(json-bytes(request), json-bytes((reads: reads)), contents))
  if "reply" in answer {
    return answer.reply
  }
  for path in answer.reads.keys() {
    if read == none {
      panic("hexboard: to open " + path + ", give `read: name => read(name, encoding: none)`")
    }
    files.insert(path, bytes(read(path)))
  }
  reply-to(request, files, read)
}

/// Draws `parts` in order. Gives each one's `error`, or else its figure with its `svg` and its `problems`.
/// A reference that stays text has no `svg`.
#let draw(parts, settings, read) = {
  let settings-file = settings.remove("file", default: none)
  for table in ("sources", "words") {
    for (name, value) in settings.remove(table, default: (:)) {
      settings.insert(table + "." + name, value)
    }
  }
  let files = (:)
  if is-theme-text(settings.at("theme", default: none)) {
    files.insert(theme-as-text, bytes(settings.theme))
    settings.theme = theme-as-text
  }

  let request = (medium: "print", settingsFile: settings-file, settings: option-texts(settings).to-dict(), parts: parts)
  let reply = reply-to(request, files, read)
  if reply.parts == () {
    // The settings are bad.
    return parts.map(_ => (error: reply.problems.first()))
  }
  let svgs = reply.files.map(file => (file.name, file.text)).to-dict()
  for (index, (figure, ..)) in reply.parts.enumerate() {
    let problems = reply.problems.filter(problem => problem.part == index)
    let errors = problems.filter(problem => problem.severity == "error")
    if "error" in figure {
      (figure,)
    } else if errors != () {
      ((error: errors.first()),)
    } else {
      let svg = if "file" in figure { svgs.at(figure.file) }
      let is-strict = reply.strict or ("strict", "on") in parts.at(index).at("attributes", default: ())
      let defaults = (id: none, caption: none, float: none, placeholders: (:), hasExactCells: false)
      ((..defaults, ..figure, svg: svg, problems: problems, strict: is-strict),)
    }
  }
}
