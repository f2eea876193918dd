"""A class's answers: collected in a test or from a table, and marked."""
