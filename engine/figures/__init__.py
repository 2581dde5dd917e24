"""Figure descriptions, and drawing them."""
