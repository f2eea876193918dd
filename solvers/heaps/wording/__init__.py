"""Parsed rules and questions in words."""
