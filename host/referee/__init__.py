"""Rules on answers: letters, words and meaning."""
