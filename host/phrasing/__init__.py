"""What the host says, from a key and some values to words."""
