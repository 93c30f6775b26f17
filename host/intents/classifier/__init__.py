"""MiniLM, adapted to say what a sentence asks for and which of its words are the value.

`python -m benchmarks.intents.training` fits it on the sentences in `grammars/en/examples`.
"""
