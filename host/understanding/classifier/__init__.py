"""MiniLM, adapted to say what a sentence asks for and which of its words are the value.

`python -m training classifier` fits it on the sentences in `training/classifier/examples`.
"""
