from tfdialog.cli.main import main

main()
