"""The two ways in which an audit stops. Each has one line of text, and the command's exit status."""


class Stop(Exception):
    status: int


class Failed(Stop):
    """The file was understood, and a check did not hold."""

    status = 1


class BadInput(Stop):
    """The file or an argument could not be read, so nothing was checked."""

    status = 2
