"""From a file's bytes to located YAML nodes."""
