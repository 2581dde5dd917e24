"""The one grammar behind typed answers and curriculum formulas."""
