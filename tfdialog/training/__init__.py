"""Recipes, strategies, callbacks and tuning: what `tfdialog train` adds to `model.fit`."""
