workspace(name = "tfdialog")
