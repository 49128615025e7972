"""Files that blocks make for their pages: scripts, data and archives."""

from pathlib import Path

_waiting: dict[str, bytes] = {}


def publish(name: str, content: str | bytes) -> str:
    """Add a file to the site, and give its address from any page."""
    _waiting[name] = content.encode() if isinstance(content, str) else content
    return f"_static/{name}"


def write(site: Path) -> None:
    """Write what has been published since the last call."""
    while _waiting:
        name, content = _waiting.popitem()
        path = site / "_static" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
