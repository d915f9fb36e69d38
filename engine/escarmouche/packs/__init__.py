"""Packs as people make and keep them: read from tables, edited, and offered to a page. `calculator.packs` is the format."""
