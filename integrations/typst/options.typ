// From typst's values to the text that each option takes.

#let word(name, value) = {
  if type(value) == str {
    value
  } else if type(value) == bool {
    if value { "on" } else { "off" }
  } else if type(value) in (int, float) {
    // `str` would write a typographic minus.
    json.encode(value)
  } else if type(value) == ratio {
    json.encode(calc.round(value / 1%, digits: 10)) + "%"
  } else if type(value) == length {
    json.encode(value.pt()) + "pt"
  } else if type(value) == color {
    rgb(value).to-hex()
  } else if type(value) in (label, decimal) {
    str(value).replace(sym.minus, "-")
  } else if value in (left, center, right, auto) {
    repr(value)
  } else if value == none {
    if name == "background" { "transparent" } else { "none" }
  } else {
    panic("hexboard: the option `" + name + "` cannot be of the type " + str(type(value)))
  }
}

#let is-missing(value) = value == none or (type(value) == float and value.is-nan())

#let values-row(row) = {
  assert(type(row) == array, message: "hexboard: `values` takes an array of rows, each an array of numbers")
  row.map(value => if is-missing(value) or value == "" { "_" } else { word("values", value) }).join(" ", default: "")
}

#let option-text(name, value) = {
  if name == "values" and type(value) == array {
    value.map(values-row).join("\n", default: "")
  } else if name == "values" and type(value) == dictionary {
    let given = value.pairs().filter(((_, number)) => not is-missing(number))
    given.map(((cell, number)) => cell + ":" + word(name, number)).join(" ", default: "")
  } else if type(value) == array {
    value.map(item => word(name, item)).join(if name == "range" { ".." } else { " " }, default: "")
  } else {
    word(name, value)
  }
}

/// Each option's name and value, as a tag would have them.
#let option-texts(options) = options.pairs().map(((name, value)) => (name, option-text(name, value)))
