"""Colossal Hunter: underwater combat."""
