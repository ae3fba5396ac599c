"""A tile-laying dungeon crawl."""
