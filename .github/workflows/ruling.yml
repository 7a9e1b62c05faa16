# Turns an answered question into a pull request when a maintainer gives its issue the label "ruling".
# Once, in the repository's settings, tick Actions > General > "Allow GitHub Actions to create and approve
# pull requests". Nothing that a reader wrote appears in a command: it only ever stands in a file.
name: Ruling

on:
  issues:
    types: [labeled]

permissions:
  contents: write
  issues: write
  pull-requests: write

concurrency: ruling-${{ github.event.issue.number }}-${{ github.event.label.name }}

jobs:
  propose:
    if: github.event.label.name == 'ruling'
    runs-on: ubuntu-latest
    env:
      NUMBER: ${{ github.event.issue.number }}
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: recursive
          persist-credentials: false

      - uses: ./.github/actions/ruleproof

      - name: Write the FAQ, or say on the issue why not
        env:
          GH_TOKEN: ${{ github.token }}
          JUDGE: ${{ github.event.sender.login }}
        run: |
          gh issue view "$NUMBER" --json body,comments,url > "$RUNNER_TEMP/issue.json"
          if ! GITHUB_ACTIONS='' ruleproof answer "$RUNNER_TEMP/issue.json" --judge "$JUDGE" > "$RUNNER_TEMP/said" 2>&1; then
            { printf 'No ruling was written. Mend this, then add the label again.\n\n'; sed 's/^/    /' "$RUNNER_TEMP/said"; } |
              gh issue comment "$NUMBER" --body-file -
            exit 1
          fi

      # A pull request made with this workflow's token starts no other workflow, so it is checked here.
      - name: Check the rules
        id: check
        continue-on-error: true
        run: ruleproof check --strict

      - name: Show what it changes
        continue-on-error: true
        run: |
          ruleproof diff HEAD content --markdown > "$RUNNER_TEMP/report" || failed=1
          cat "$RUNNER_TEMP/report" >> "$GITHUB_STEP_SUMMARY"
          [ -z "${failed:-}" ]

      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
          CHECK: ${{ steps.check.outcome }}
        run: |
          branch="ruling-$NUMBER-$GITHUB_RUN_ID"
          git switch -c "$branch"
          git add content
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit -m "Publish the ruling on #$NUMBER"
          gh auth setup-git
          git push origin "$branch"
          draft=() verdict='The check passes.'
          [ "$CHECK" = success ] || { draft=(--draft); verdict='**The check fails,** so an editor must finish this.'; }
          run="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
          { printf 'Closes #%s. %s See %s\n\n' "$NUMBER" "$verdict" "$run"; head -c 60000 "$RUNNER_TEMP/report"; } |
            gh pr create "${draft[@]}" --head "$branch" --title "Publish the ruling on #$NUMBER" --body-file -
          [ "$CHECK" = success ]
