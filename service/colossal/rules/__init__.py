"""The rules C1 to C17 as pure functions. `play.py` is the way in."""
