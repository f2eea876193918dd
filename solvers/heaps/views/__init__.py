"""A solved task as a board, a table, reasons and a form."""
