"""Is it a member? Whether an answer belongs in a category."""
