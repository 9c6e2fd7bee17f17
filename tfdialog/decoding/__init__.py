"""Searching for a reply, token by token."""
