"""The pipeline: plan, generate, confirm, lay out, write."""
