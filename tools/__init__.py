"""Development tools that the tests and the rulebook share."""
