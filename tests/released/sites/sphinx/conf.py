project = "shapes"
extensions = ["hexboard_docs.sphinx"]
hexboard_options = {"scale": 0.8}
