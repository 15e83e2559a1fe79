"""From bytes to text, for a request's body and for an audit's file."""

import webencodings


def decoded(raw: bytes) -> str:
    """Decode as browsers do, which is as UTF-8 unless a byte-order mark says otherwise."""
    try:
        text: str = webencodings.decode(raw, webencodings.UTF8, errors="strict")[0]
    except UnicodeDecodeError as error:
        # The library counts bytes from after the mark, and a reader counts them from the start.
        mark = len(raw) - len(error.object)
        raise UnicodeDecodeError(error.encoding, raw, mark + error.start, mark + error.end, error.reason) from None
    return text
