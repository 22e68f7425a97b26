"""A Raspberry Pi referee for three cardboard board games."""

__version__ = "0.3.0"
