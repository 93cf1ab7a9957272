"""Rolecall as a contestant, through the calls that users make. Each runs in a process of its own."""
