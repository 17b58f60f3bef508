"""The matcher of word entries and of UNL graphs."""
