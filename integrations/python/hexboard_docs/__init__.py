"""Hex diagrams in Sphinx and MkDocs."""
