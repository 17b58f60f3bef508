"""Make a language from a wordnet."""

from unlgen.authoring.languages.creation import NewLanguage, new_language

__all__ = ["NewLanguage", "new_language"]
