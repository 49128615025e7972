"""Files that blocks make for their pages: scripts, data and archives."""

from tools.layout import ROOT

site = ROOT / "build"
"""Where the files go. The extension sets it to the folder that Sphinx is building."""


def publish(name: str, content: str | bytes) -> str:
    """Add a file to the site, and give its address from any page."""
    (site / "_static").mkdir(parents=True, exist_ok=True)
    (site / "_static" / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return f"_static/{name}"
