"""The window, the canvas, and the pictures that every screen is made of."""
