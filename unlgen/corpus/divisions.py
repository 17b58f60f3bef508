"""Mark where documents and paragraphs begin and end."""

from __future__ import annotations

from unlgen.readers import Record

FORMATS = ("unl", "conllu")


def between(before: Record | None, after: Record | None, format: str) -> str:
    """Return the lines that stand between two records. There is none before the first, or after the last."""
    is_document = before is None or after is None or before.document != after.document
    if (
        before
        and after
        and not is_document
        and (before.paragraph, before.row) == (after.paragraph, after.row)
    ):
        return ""
    if format == "conllu":
        return f"# newdoc id = {after.document}\n" * is_document + "# newpar\n" if after else ""
    closing = "[/P]\n" + "[/D]\n" * is_document if before else ""
    if after is None:
        return closing
    return closing + f"[D:{after.document}]\n" * is_document + f"[P:{after.paragraph or after.row or 1}]\n"
