"""Strings in the graph: tokens, numbers, vocabularies, sessions and the checks on a request."""
