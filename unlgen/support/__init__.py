"""Plumbing that knows nothing of UNL: caches, files, limits and YAML."""
