"""The browser editor: a thin server over the pipeline. The files on disk are its only store."""
