"""Finder: one tracker for any table."""
