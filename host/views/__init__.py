"""What the table sees and touches: the terminal, its keys, and the page."""

from host.views.keyboard import Keyboard
from host.views.terminal import TerminalView
from host.views.web.view import WebView

__all__ = ["Keyboard", "TerminalView", "WebView"]
