"""The file formats. All but DOT paint a `Scene`."""
