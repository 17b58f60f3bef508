"""Build the models and the generated lexicons from their corpora."""
