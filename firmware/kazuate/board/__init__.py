"""The hardware. Nothing outside this package imports `machine`."""
