"""The exhibit track: validators and the gate, on ledgers with seeded defects."""
