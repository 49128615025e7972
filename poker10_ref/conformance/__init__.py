"""The conformance kit: the reference adapter, the vectors, and the runner."""
