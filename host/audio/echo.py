"""Keeps the host's own voice out of what it hears."""


def can_cancel_echo() -> bool:
    """Whether players can talk over the host. If not, the two take turns."""
    try:
        from pywebrtc_audio import EchoCanceller

        EchoCanceller()
    except (ImportError, OSError, RuntimeError):
        return False
    return True
