"""What the worker processes do for the page. Paths are from the studio's folder, which is their working folder."""
