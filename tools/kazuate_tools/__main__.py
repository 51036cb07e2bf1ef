from kazuate_tools.cli import main

main()
