// Placeholders such as `{red}` in a caption that is content.

#let placeholder = regex("\\{[\\w-]+\\}")

/// All the text in `value`, however deep it lies.
#let words-in(value) = {
  if type(value) == str {
    value
  } else if type(value) == array {
    value.map(words-in).join(default: "")
  } else if type(value) == content {
    words-in(value.fields().values())
  } else {
    ""
  }
}

/// A title with just the placeholders of `caption`, so that the module says what they stand for. It is `none` without any.
#let title-for(caption) = words-in(caption).matches(placeholder).map(found => found.text).join(" ")

/// `caption` with each of `placeholders` replaced by its text.
#let filled(caption, placeholders) = {
  if placeholders == (:) {
    return caption
  }
  show placeholder: found => placeholders.at(found.text, default: found)
  caption
}
