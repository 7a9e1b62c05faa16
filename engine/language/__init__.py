"""From entries to one typed program, with all of its analysis and optimisation."""
