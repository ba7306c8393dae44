"""The one place where a file's bytes become text."""

import json


def decode(data: bytes | bytearray) -> str:
    """Reads UTF-8, or the UTF-16 that Windows tools write. A byte that does not fit, such
    as a Latin-1 accent in a title, becomes U+FFFD."""
    return data.decode(json.detect_encoding(data), "replace")
