"""Diagnosis: the machine, its devices and the room."""
