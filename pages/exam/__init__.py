"""A class test as a student sees it."""
