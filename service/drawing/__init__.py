"""What both games use to draw: SVG elements, and text that fits its place."""
