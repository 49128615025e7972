"""Reading JSON strictly, and saving files safely."""
