"""The files that clubs have: USEBIO, and spreadsheets."""
