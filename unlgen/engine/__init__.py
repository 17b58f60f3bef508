"""The rule language, and the rule bases that run it."""
