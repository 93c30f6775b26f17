"""The numbers by which the host acts, asks or ignores."""
