"""``make bench``. Nothing here is a test: speed is shown as ratios within one run."""
