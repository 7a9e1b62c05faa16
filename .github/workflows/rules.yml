# Checks each pull request, shows which rulings it changes, and publishes main to GitHub Pages.
# Once, in the repository's settings, set Pages > Source to "GitHub Actions".
name: Rules

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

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
          submodules: recursive
          persist-credentials: false

      - id: install
        uses: ./.github/actions/ruleproof

      - name: Check the rules, and mark any line that fails
        run: ruleproof check --strict

      - name: Show what this pull request changes
        if: ${{ !cancelled() && steps.install.outcome == 'success' && github.event_name == 'pull_request' }}
        # HEAD is GitHub's trial merge. Its first parent is the true base, which the event's may lag behind.
        run: ruleproof diff HEAD^1 HEAD --markdown >> "$GITHUB_STEP_SUMMARY"

      - name: Find the site's address
        id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v6

      - name: Build the site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
        run: ruleproof build --strict

      - if: github.event_name == 'push'
        uses: actions/upload-pages-artifact@v5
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
        uses: actions/deploy-pages@v5
