"""Patterns and queries over UNL graphs, in the notation that examples, suites and searches share."""
