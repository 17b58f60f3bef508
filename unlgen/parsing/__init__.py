"""What the text parsers of all languages share."""
