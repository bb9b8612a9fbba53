"""The optimiser with its safety checks turned off, one at a time."""
