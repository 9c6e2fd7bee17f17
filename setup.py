"""For tools that still call setup.py. The metadata is in pyproject.toml."""

from setuptools import setup

# The default, build/, is the same name as Bazel's BUILD on a case-insensitive disk.
setup(options={"build": {"build_base": ".build"}})
