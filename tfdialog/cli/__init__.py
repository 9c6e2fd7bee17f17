"""The `tfdialog` command."""
