"""The referee's weights, and its deep knowledge of categories."""
