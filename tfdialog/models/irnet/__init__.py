"""The Intention Reasoning Network."""
