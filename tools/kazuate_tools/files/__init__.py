"""Places for a kit's files other than a board's flash."""
