# Checks each pull request, shows which rulings it changes, and publishes main to GitHub Pages.
# Once, in the repository's settings, set Pages > Source to "GitHub Actions".
name: Rules

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # Where pip gets Ruleproof. A repository variable of this name overrides what is written here.
  RULEPROOF_SOURCE: ${{ vars.RULEPROOF_SOURCE || '.' }}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install Ruleproof
        id: install
        run: |
          if [ -z "$RULEPROOF_SOURCE" ]; then
            echo "::error::Set the repository variable RULEPROOF_SOURCE to git+ and Ruleproof's git address."
            exit 1
          fi
          python -m pip install "$RULEPROOF_SOURCE"

      - name: Check the rules, and mark any line that fails
        run: ruleproof check --strict

      - name: Show what this pull request changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: ruleproof diff "$BASE" HEAD --markdown >> "$GITHUB_STEP_SUMMARY"

      - name: Find the site's address
        id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5

      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: ruleproof build --strict

      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    if: github.event_name == 'push'
    needs: check
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
