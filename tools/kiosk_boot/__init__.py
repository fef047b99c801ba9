"""Boots the kiosk package in QEMU, and tries it as a visitor and as staff would."""
