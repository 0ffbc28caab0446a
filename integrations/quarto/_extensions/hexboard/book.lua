-- For a book's PDF, Quarto joins the chapters into one document at the project's top. It then takes each image's
-- address to start from its chapter's folder, whereas `pandoc-hexboard` reads and writes at the top.

local book = {}

local CHAPTER_MARK = "^<!%-%- quarto%-file%-metadata: (%S+) %-%->$"
local OUR_PICTURE = "^[^/:][^:]*/hex%-%x+%.%a+$"

---The way from the top to a file that a chapter in `folder` names. A name that is not found there stays as it is.
---@param folder string
---@param name string
---@return string
local function from_top(folder, name)
  local path = folder .. "/" .. name
  local decoded = path:gsub("%%(%x%x)", function(digits) return string.char(tonumber(digits, 16)) end)
  local file = io.open(decoded)
  if not file then
    return name
  end
  file:close()
  return path
end

---Makes the diagrams' file names start from the top.
---@param document pandoc.Pandoc
---@return pandoc.Pandoc document
---@return boolean has_folders Whether any chapter lies in a folder.
function book.with_names_from_top(document)
  local folder, has_folders = ".", false
  local renamed = document:walk({
    traverse = "topdown",
    RawBlock = function(raw)
      local mark = raw.text:match(CHAPTER_MARK)
      if mark then
        folder = quarto.json.decode(quarto.base64.decode(mark)).resourceDir or folder
        has_folders = has_folders or folder ~= "."
      end
    end,
    Image = function(image)
      if folder ~= "." and image.classes:includes("hexboard") then
        image.src = from_top(folder, image.src)
        return image
      end
    end,
    CodeBlock = function(fence)
      if folder ~= "." and fence.classes:includes("hexboard") and fence.attributes.file then
        fence.attributes.file = from_top(folder, fence.attributes.file)
        return fence
      end
    end,
  })
  return renamed, has_folders
end

---Starts the pictures' addresses with a slash, which to Quarto means the top.
---@param document pandoc.Pandoc
---@return pandoc.Pandoc
function book.with_pictures_at_top(document)
  return document:walk({
    Image = function(image)
      if image.src:match(OUR_PICTURE) then
        image.src = "/" .. image.src
        return image
      end
    end,
  })
end

return book
