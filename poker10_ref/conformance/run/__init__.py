"""Running cases against an adapter, and judging its replies."""
