site_name: My rules
site_description: Rules and rulings, each checked by running it.

# Where the site is published, for feeds and link previews. The workflow sets SITE_URL.
site_url: !ENV [SITE_URL, ""]

theme:
  name: material
  font: false
