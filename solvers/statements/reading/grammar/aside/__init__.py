"""What stands around a problem and changes nothing: headings, titles, credits and talk."""

from solvers.statements.reading.grammar.aside import chatter, everyday, features, furniture, talk

__all__ = ["chatter", "everyday", "features", "furniture", "talk"]
