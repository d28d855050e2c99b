# Both hooks work out the change themselves: pre-commit passes no deleted files, and splits a long list over several runs.
- id: triggerlint
  name: triggerlint
  description: Checks that changed agent skills load, fire on the right requests, and ask before doing damage.
  entry: triggerlint hook
  language: golang
  always_run: true
  pass_filenames: false
  verbose: true # Otherwise findings that do not fail the commit would be hidden.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: triggerlint-fix
  name: triggerlint fix
  description: Applies the fixes that keep a skill's meaning.
  entry: triggerlint fix --hook --write
  language: golang
  always_run: true
  pass_filenames: false
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
