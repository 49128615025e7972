"""The words of the game as immutable values, which check their own types, and the errors."""
