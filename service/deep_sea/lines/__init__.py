"""Typed lines (D15): their forms, and the context that they are read in."""
