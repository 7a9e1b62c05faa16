"""The format's models, and how nodes are read into them."""
