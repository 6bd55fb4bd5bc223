"""Finds the mistakes in finished text. docs/programmers/proofreading.md describes the method."""
