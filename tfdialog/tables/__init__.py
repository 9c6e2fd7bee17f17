"""A table in the graph: its index, its mentions in text, and the rows that a query finds."""
