"""The game for the public: its policy, visitor, screens and store."""
