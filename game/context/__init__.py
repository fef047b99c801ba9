"""What every screen is given: who is playing, and where they can go."""
