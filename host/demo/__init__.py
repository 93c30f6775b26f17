"""A whole game played by synthetic voices, heard and hosted as a real one is."""

from host.demo.output import DemoOutput
from host.demo.runner import DemoRunner, demos

__all__ = ["DemoOutput", "DemoRunner", "demos"]
