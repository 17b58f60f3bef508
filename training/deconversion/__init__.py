"""Count the tables of the deconverter."""
