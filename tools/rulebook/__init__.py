"""The generated parts of the rulebook. ``extension`` plugs them into Sphinx."""
