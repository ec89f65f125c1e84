"""How two atlases of the same clips differ."""
