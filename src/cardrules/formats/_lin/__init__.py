"""The parts of the LIN reader and writer."""
