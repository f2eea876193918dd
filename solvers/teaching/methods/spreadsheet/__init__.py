"""The exam-style spreadsheet."""
