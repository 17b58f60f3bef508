"""Plug-ins for other programs, which find them by entry point."""
