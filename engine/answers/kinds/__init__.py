"""How each kind of answer is read and compared."""
