"""Author, prove and print maze games."""

__version__ = "0.1.0"
