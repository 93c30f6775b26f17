"""Is it a word? Spellings, endings and meanings, and which words a family can hear."""
