"""The rules D1 to D14 as pure functions. `play.py` is the way in."""
