"""What users ask for, typed and validated. A field has one name, whether it is a flag, a plan's key or a keyword."""
