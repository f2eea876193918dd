"""Forms, tables, charts and trees that pages share."""
