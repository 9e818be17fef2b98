from encevra.cli import main

main()
