"""What a run has found, as text for people and as files for programs."""
