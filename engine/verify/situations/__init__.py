"""One search over the inputs of a procedure, which coverage, diff and the hunt for conflicts share."""
