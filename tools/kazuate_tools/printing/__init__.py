"""The paper that goes in the bag."""
