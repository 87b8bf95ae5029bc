"""Model formulas, their design matrices, and the fitted model that an expression holds."""
