"""Rewrite the vectors, the sample records and the copied parts of the schemas."""

from pathlib import Path

from tools.vectors import spec_files

if __name__ == "__main__":
    for name, content in spec_files().items():
        path = Path(__file__).parents[2] / "spec" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
