"""The exam-style program."""
