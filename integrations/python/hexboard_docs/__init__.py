"""Hex diagrams in Sphinx, MkDocs and Zensical."""
