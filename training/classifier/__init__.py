"""The intent classifier: its example sentences, their variations, and the fit."""
