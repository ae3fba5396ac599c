"""The forms in which problems and findings are printed."""
