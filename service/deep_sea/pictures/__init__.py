"""The board, as SVG and as text."""
