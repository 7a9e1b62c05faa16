"""From a reader's question, as the issue forms and the site's emails have it, to a FAQ."""
