"""The optional large model, which answers yes-or-no questions put in plain English."""
