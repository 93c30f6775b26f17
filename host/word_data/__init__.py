"""Public word data that comes with the install, and how it is searched."""
