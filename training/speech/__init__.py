"""Speech to fit and measure on: recordings, synthetic voices and rooms."""
