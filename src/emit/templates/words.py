def read_words() -> Iterator[str]:
    """Standard input, as UTF-8 or as UTF-16 with a byte order mark. Ctrl-Z counts as a space."""
    stdin = sys.stdin.buffer
    first = stdin.peek(1)[:1]  # type: ignore[union-attr]
    if first in (b"\xfe", b"\xff"):
        data = stdin.read()
        whole = len(data) & ~1
        text = data[:whole].decode("utf-16-le" if first == b"\xff" else "utf-16-be", "replace")
        lines = iter([text + data[whole:].decode("latin-1")])
    else:
        lines = io.TextIOWrapper(stdin, "utf-8", "replace")
    for line in lines:
        yield from line.replace("\ufeff", " ").replace("\x1a", " ").split()
