"""What the table sees and touches: the terminal, its keys, and the page."""
