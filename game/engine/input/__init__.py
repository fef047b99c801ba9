"""Mouse, touch, keys and pads, turned into a few intents that name no device."""
