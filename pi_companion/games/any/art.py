"""The picture that stands for the game in lists: two dice."""

from pathlib import Path

PICTURES = Path(__file__).with_name("pictures")
