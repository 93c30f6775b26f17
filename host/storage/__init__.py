"""What a table keeps in its home folder: saved games and records."""
