"""The `kazuate` command. The command line is public; every module here is private."""
