"""Models: profiles, connections, and the meter that every call passes."""
