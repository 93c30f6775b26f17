"""Are these linked? Whether two words go together, or one describes the other."""
