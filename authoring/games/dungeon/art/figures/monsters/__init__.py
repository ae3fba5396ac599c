"""One module a monster, each with a function of the same name that draws from back to front."""
