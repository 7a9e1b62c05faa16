"""From YAML files to located, validated entries, edition by edition."""
