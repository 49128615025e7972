"""What ``bots`` and ``analysis`` share of the expert. It needs no NumPy."""
