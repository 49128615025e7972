"""The layers of the package. ``python -m tools.layout`` lists the files of the rules core."""

from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent

CORE: Final = "errors cards settings ranking scoring actions state engine moves views".split()
LAYERS: Final = [
    *CORE,
    *"dealing shapes jsontext files wire record __init__".split(),
    *"specification strategies conformance cli __main__".split(),
]
"""Each imports only from those before it."""

CORE_FILES: Final = [f"poker10_ref/{name}.py" for name in CORE]

if __name__ == "__main__":
    print(*CORE_FILES, sep=",")
