"""Paper, and the printers' rules."""
