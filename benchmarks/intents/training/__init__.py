"""Where tests/intents/test_classifier.py still looks for the examples."""

from training.classifier import patterns as examples

__all__ = ["examples"]
