"""Typed lines (C18): their forms, and the context that they are read at."""
