"""The typed program that everything is compiled to."""
