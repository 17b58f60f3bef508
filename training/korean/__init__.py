"""Recipes for the Korean parser, role labeller and lexicon."""
