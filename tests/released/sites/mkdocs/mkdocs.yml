site_name: Hex shapes
plugins:
  - hexboard:
      options:
        scale: 0.8
