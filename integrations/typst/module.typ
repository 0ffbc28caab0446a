// Has the WebAssembly module draw diagrams.

#import "options.typ": option-texts

#let module = plugin("hexboard.wasm")

/// The name under which a theme that is given as text is read.
#let theme-as-text = "<theme>.toml"

/// One diagram, as the module takes it.
#let part(source, options) = {
  let content = if type(source) == str {
    (source: source)
  } else if type(source) == bytes {
    (file: array(source))
  } else if type(source) == std.content and source.func() == raw {
    (source: source.text)
  } else {
    panic("hexboard: a source is a string, raw text or a file's bytes, and this is of the type " + str(type(source)))
  }
  (content: content, attributes: option-texts(options))
}

#let is-theme-text(theme) = type(theme) == str and theme.contains(regex("[=\n]"))

/// Draws `parts` in order, and gives each one's figure or `error`.
///
/// A package cannot open the document's files, so `read` does that for it.
#let draw(parts, settings, read) = {
  let keys = settings
  let settings-file = keys.remove("file", default: none)
  for (name, path) in keys.remove("sources", default: (:)) {
    keys.insert("sources." + name, path)
  }
  let files = ()
  let contents = bytes(())
  if is-theme-text(keys.at("theme", default: none)) {
    contents = bytes(keys.theme)
    files.push((path: theme-as-text, length: contents.len()))
    keys.theme = theme-as-text
  }

  let request = (medium: "print", settingsFile: settings-file, settings: option-texts(keys), parts: parts)
  while true {
    let answer = json(module.page(bytes(json.encode(request + (files: files), pretty: false)), contents))
    if "parts" in answer {
      return answer.parts.map(figures => figures.first())
    }
    if "error" in answer {
      return parts.map(_ => answer)
    }
    if read == none {
      panic("hexboard: to open " + answer.needed + ", give `read: name => read(name, encoding: none)`")
    }
    let file = bytes(read(answer.needed))
    files.push((path: answer.needed, length: file.len()))
    contents += file
  }
}
