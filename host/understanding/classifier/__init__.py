"""MiniLM, adapted to cut a sentence into acts, name each, and mark the words of its slots.

`python -m training classifier` fits it on the sentences in `training/classifier/examples`.
"""
