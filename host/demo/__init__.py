"""A whole game played by synthetic voices, heard and hosted as a real one is."""
