"""The rule engine: the words that rules see, the rule language, and the matcher."""
