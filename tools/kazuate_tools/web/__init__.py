"""Building the static site from tools/site, the firmware and the portable package."""
