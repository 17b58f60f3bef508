"""Word entries: any parser's output, brought into one canonical shape."""

from unlgen.entries.builder import EntryBuilder
from unlgen.entries.frames import assign_frames

__all__ = ["EntryBuilder", "assign_frames"]
