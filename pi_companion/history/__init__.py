"""Saved games replayed, and the figures worked out from them."""
