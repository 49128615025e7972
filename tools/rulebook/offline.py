"""Writes the service worker, ``web/worker.mjs``, with the files that it keeps for each language."""

import json
import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import urljoin

from tools.layout import ROOT
from tools.rulebook.language import Language, player_pages


def _edition(site: Path, code: str) -> dict[str, object]:
    """The players' pages and all that they load, with a checksum of their contents."""
    files = {"index.html"}
    for page in (f"{code}/{name}.html" for name in (*player_pages(), "search")):
        html = (site / page).read_text("utf-8") if (site / page).exists() else ""  # In a draft.
        loaded = re.findall(r'<(?:script|link|img) [^>]*?(?:src|href)="([^"?]+)', html)
        files |= {page, *(urljoin(page, name) for name in loaded if not name.endswith(".html"))}
    kept = sorted(name for name in files if (site / name).exists())
    version = sha256(b"".join((site / name).read_bytes() for name in kept)).hexdigest()
    return {"files": kept, "version": version, "says": Language(code).phrases("offline")}


def write(site: Path, languages: Sequence[str]) -> None:
    """It changes whenever a file that it keeps does, which is what makes browsers renew them."""
    editions = json.dumps({code: _edition(site, code) for code in languages})
    worker = (ROOT / "web" / "worker.mjs").read_text("utf-8")
    (site / "worker.js").write_text(f"const EDITIONS = {editions};\n{worker}", "utf-8")
