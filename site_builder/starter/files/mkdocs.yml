site_name: My rules
site_description: Rules and rulings, each checked by running it.

# Where the site is published, for feeds and link previews. The workflow sets SITE_URL.
site_url: !ENV [SITE_URL, ""]
# Where readers send questions and corrections. The workflow sets REPO_URL.
repo_url: !ENV [REPO_URL, ""]

theme:
  name: material
  font: false
