"""Scenario files and rules questions."""
