"""Telegram: intake, updates to events, rendering and delivery."""
