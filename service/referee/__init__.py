"""What both games share. Pure: the standard library is its only import."""
