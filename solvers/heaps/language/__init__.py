"""The task's language: trees, their parser, their values and their printed forms."""
