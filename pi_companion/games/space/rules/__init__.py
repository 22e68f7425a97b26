"""The rules of Lost in Space."""
