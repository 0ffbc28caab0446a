title: Hex diagrams
version: 0.2.0
quarto-required: ">=1.4.0"
contributes:
  filters:
    # Quarto looks for the figures that it numbers before the filters of any later stage run.
    - at: pre-ast
      path: hexboard.lua
