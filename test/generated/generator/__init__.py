"""Writes random dialect programs, and checks the tool against a model of the language."""
