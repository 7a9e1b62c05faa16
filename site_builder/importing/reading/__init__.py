"""From a file to drafts of entries."""
