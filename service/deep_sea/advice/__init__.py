"""The odds of getting back, and a suggested action. Work is bounded by count, never by the clock."""
