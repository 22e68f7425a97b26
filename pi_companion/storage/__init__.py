"""What a data directory holds: games, tokens, boards and settings in SQLite, and the paired phones."""
