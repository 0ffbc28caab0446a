project = "shapes"
version = "1"
copyright = "the hexboard authors"
extensions = ["hexboard_docs.sphinx", "myst_parser"]
myst_enable_extensions = ["dollarmath"]
numfig = True
hexboard_options = {"scale": 0.8}
