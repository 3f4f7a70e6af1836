"""Files: PBN and LIN bridge records, and saved games."""
