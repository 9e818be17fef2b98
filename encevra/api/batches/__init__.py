"""The parts of a batch, whose cases are the packets of a manifest or the rows of a sheet."""
