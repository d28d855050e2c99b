# The hooks work out the change themselves: pre-commit passes no deleted files, and splits a long list over several runs.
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

- id: triggerlint-system
  alias: triggerlint # So that SKIP=triggerlint, which a ticket prints, works for every form of the gate.
  name: triggerlint
  description: The same gate, run by a triggerlint that is already on the PATH.
  entry: triggerlint hook
  language: system
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: triggerlint-fix-system
  name: triggerlint fix
  description: The same fixes, made by a triggerlint that is already on the PATH.
  entry: triggerlint fix --hook --write
  language: system
  always_run: true
  pass_filenames: false
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0

# A release's tag names its own image here. pre-commit forwards no variable to a container unless the entry asks.
- id: triggerlint-docker
  alias: triggerlint
  name: triggerlint
  description: The same gate, run from the prebuilt image.
  entry: >-
    --env GIT_INDEX_FILE --env PRE_COMMIT_FROM_REF --env PRE_COMMIT_TO_REF --entrypoint triggerlint
    --pull=never triggerlint:local
    hook
  language: docker_image
  always_run: true
  pass_filenames: false
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
