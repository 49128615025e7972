"""Where things are."""

from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent

RULES: Final = "setup duel secrecy ranking scoring game".split()
"""The modules of ``_rules``, in the order of the original."""

CORE_FILES: Final = [f"poker10_ref/_rules/{name}.py" for name in RULES]
