"""The games. Each is a folder that imports no other game and no renderer."""
