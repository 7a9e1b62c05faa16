# Settings for the site that `ruleproof build` makes from content/. See docs/guides/site.md.
site_name: Ruleproof
site_description: Rules and rulings for tabletop games. Each answer comes with its reason, and is checked by running the rules.
site_url: !ENV [SITE_URL, ""]
# Where readers send questions and corrections. The workflow sets REPO_URL.
repo_url: !ENV [REPO_URL, ""]
copyright: The games belong to their publishers.

theme:
  name: material
  font: false
