"""From parsed rules to outcomes and answers."""
