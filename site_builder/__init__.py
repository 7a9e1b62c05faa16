"""The command line, the importers and the reference site."""
