"""The page: a live view of the table in a browser, and a seat at it for a phone."""
