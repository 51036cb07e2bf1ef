"""Reversals on the PC, where an element is a grapheme cluster."""
