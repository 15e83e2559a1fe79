"""Divemaster. Its interface is HTTP and the command line; every module here is internal."""

__version__ = "1.3.0"
