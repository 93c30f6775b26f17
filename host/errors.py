"""The one error that is meant for a player's ears."""


class HostError(Exception):
    """Something a user can mend. The message is one plain sentence that names the cause."""
