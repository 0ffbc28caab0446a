"""Hex diagrams in Sphinx and MkDocs. The `hexboard` program does the work."""
