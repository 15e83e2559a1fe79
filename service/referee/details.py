"""The facts of a violation that every game has."""

from typing import Annotated, TypedDict


class SharedDetails(TypedDict, total=False):
    """The facts about a sender or a typed line."""

    actor: Annotated[str, "Who sent the action."]
    needs: Annotated[tuple[str, ...], "The pieces whose players must agree. Send their ids as `agreed` once they do."]
    action_type: Annotated[str, "The action's `type`."]
    line: Annotated[str, "The line, as typed."]
    readings: Annotated[tuple[str, ...], "Two things that the line could mean, each as a line with only that meaning."]
    word: Annotated[str, "The first word of the line that could not be read. Absent if one is missing instead."]
    reason: Annotated[str, "Why the line could not be read, such as `die` or `incomplete`. More may be added."]
    suggestions: Annotated[
        tuple[str, ...], "Up to three mendings of its spelling or punctuation that this sender may send."
    ]
    usage: Annotated[tuple[str, ...], "How the nearest kinds of line go. Words in square brackets are optional."]
    example: Annotated[str, "A line that gives what is missing. Its numbers are to be replaced by the table's own."]
