"""The parts of the PBN reader and writer."""
