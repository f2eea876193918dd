"""A class test as its teacher sees it."""
