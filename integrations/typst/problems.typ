// Tells the author of errors and warnings.

/// typst lets a package give no warning of its own, but it does warn of a font that it cannot find, by name.
/// That warning points at this file, so it quotes the line of the diagram or reference for the author to search for.
#let warn(problem, part) = {
  let sentence = problem.message + if problem.hint != none { " (" + problem.hint + ")" }
  let place = if problem.file == "<input>" {
    let written = if "reference" in part { part.reference } else { part.source }
    let line = written.split(regex("\r\n?|\n")).at(problem.line - 1, default: "")
    ", in: " + line.trim().match(regex("^.{0,100}")).text
  } else if problem.file != none {
    ", at " + problem.file + ":" + str(problem.line) + ":" + str(problem.column)
  }
  set text(font: "hexboard: " + sentence + place)
  [#metadata(problem.report)<hexboard-warning>]
}

/// `drawn`, unless it is an error.
#let checked(drawn) = {
  if "error" in drawn {
    panic("hexboard: " + drawn.error.report.trim("error: ", at: start))
  }
  drawn
}
