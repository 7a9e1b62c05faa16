"""The site as an installable app, whose games a reader can save. js/ keeps the copies."""
