"""The Structured Belief Copy Network."""
