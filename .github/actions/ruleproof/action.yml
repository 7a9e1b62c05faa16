name: Install Ruleproof
description: Installs Ruleproof for the workflows of this rulebook.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.12"

    - shell: bash
      env:
        # Where pip gets Ruleproof: git+https:// and a public address. It is written here because a pull
        # request from a fork gets none of the repository's variables or secrets.
        SOURCE: "."
      run: |
        if [ -z "$SOURCE" ]; then
          echo "::error::Write Ruleproof's git address after SOURCE in .github/actions/ruleproof/action.yml."
          exit 1
        fi
        python -m pip install "$SOURCE"
