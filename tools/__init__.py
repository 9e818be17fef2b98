"""The one tool set that every condition shares, and the desk that it works on."""
