"""Compares a template that has several instantiations with one copy of it for each."""
