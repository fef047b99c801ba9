"""A whole mode that lives outside the package: place three cards without a break."""
