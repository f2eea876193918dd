"""What stands around a problem and changes nothing: headings, titles, credits and talk."""

from solvers.statements.reading.grammar.aside import chatter, everyday, far, features, furniture, talk

__all__ = ["chatter", "everyday", "far", "features", "furniture", "talk"]
