"""The projections that tell players' voices apart."""
