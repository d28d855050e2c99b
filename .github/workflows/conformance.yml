name: Conformance

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  newest-hosts:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: "1.26"

      # The hosts run in a network namespace, which Ubuntu lets only root create.
      - name: Record the newest hosts, and compare the verdicts
        run: sudo env "PATH=$PATH" .ci/conformance --all --latest

      - name: Show how they differ from the pinned ones
        if: ${{ !cancelled() }}
        run: |
          sudo chown -R "$USER" testdata/conformance/record
          {
            echo '## Difference from the pinned hosts'
            git diff --unified=0 -- testdata/conformance/record | cut -c 1-400 | sed 's/^/    /'
          } | tee "$GITHUB_STEP_SUMMARY"
