"""Recipes for the Myanmar segmenter, tagger and lexicons."""
