"""The treasure icons, a function each, in families."""
