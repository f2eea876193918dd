"""Games for a maths circle that are not drawn as heaps. Each gives only its options."""
