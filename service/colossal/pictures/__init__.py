"""The field, as SVG and as text."""
