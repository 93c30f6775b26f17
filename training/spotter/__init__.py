"""The spotter: its speech, the rooms that roughen it, and the fit."""
