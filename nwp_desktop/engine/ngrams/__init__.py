"""Looks words up in the databases."""
