name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0
        with:
          go-version: "1.26"
      - run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # A skill that is named outright is checked even when the event does not change it.
      - name: Check the examples that pass
        id: passing
        uses: ./
        with:
          fail-on: minor
          paths: |
            testdata/examples/passing/skills/flaky-tests
            testdata/examples/passing/skills/release-notes

      - name: Check the examples that fail
        id: failing
        uses: ./
        continue-on-error: true
        with:
          paths: |
            testdata/examples/failing/skills/changelog
            testdata/examples/failing/skills/release-summary
            testdata/examples/failing/skills/reset-staging

      - name: Compare the outcomes
        env:
          PASSING: ${{ steps.passing.outputs.verdict }} ${{ steps.passing.outputs.skills-checked }}
          FAILING: ${{ steps.failing.outcome }} ${{ steps.failing.outputs.verdict }}
          TICKETS: ${{ steps.failing.outputs.hold-tickets }}
        run: |
          test "$PASSING" = "READY 2"
          test "$FAILING" = "failure BLOCKED"
          jq --exit-status '.[0].code == "ERR_LINT_L3_VIOLATION"' <<<"$TICKETS"

      - name: Run the image on simulated pull requests
        run: .ci/image
