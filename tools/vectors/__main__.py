"""Rewrite ``spec/vectors/``."""

from poker10_ref.conformance.cases import VECTORS
from tools.vectors import vector_files

if __name__ == "__main__":
    VECTORS.mkdir(exist_ok=True)
    for name, content in vector_files().items():
        (VECTORS / name).write_bytes(content)
