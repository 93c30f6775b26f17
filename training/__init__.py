"""One command for each thing that ships trained or built. docs/training.md lists them."""
