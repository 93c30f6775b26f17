"""Is this someone well known?"""
