"""English itself: numbers, short forms and names as they are said, and the forms of a word."""
