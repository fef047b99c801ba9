"""Moon Run: short rounds that get harder, until the last life is lost."""
