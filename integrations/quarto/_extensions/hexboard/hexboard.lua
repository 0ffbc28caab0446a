-- Runs `pandoc-hexboard` from the path. Quarto itself looks for a filter only beside the document.

local book = require("./book")

local PROGRAM = "pandoc-hexboard"

---@param document pandoc.Pandoc
---@return pandoc.Pandoc
function Pandoc(document)
  if quarto.doc.is_format("html:js") then
    quarto.doc.add_html_dependency({ name = "hexboard", stylesheets = { "hexboard.css" } })
  end
  local renamed, has_folders = book.with_names_from_top(document)
  local succeeded, result = pcall(pandoc.utils.run_json_filter, renamed, PROGRAM)
  if not succeeded then
    -- A Lua error would bury the cause under a long traceback.
    quarto.log.error(tostring(result))
    os.exit(1)
  end
  return has_folders and book.with_pictures_at_top(result) or result
end
