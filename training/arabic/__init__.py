"""Recipes for the Arabic models and tables. `python -m training.arabic` runs them all."""
