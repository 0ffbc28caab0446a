site_name: Hex shapes
site_url: https://example.org/
theme:
  name: material
  font: false
  features:
    - navigation.instant
markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.superfences
  - pymdownx.tabbed:
      alternate_style: true
plugins:
  - search
  - hexboard:
      options:
        scale: 0.8
