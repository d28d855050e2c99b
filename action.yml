name: triggerlint
description: Checks that the agent skills in a change load, fire on the right requests, and ask before doing damage.
branding:
  icon: crosshair
  color: purple

inputs:
  paths:
    description: Folders or skills to check, divided by spaces or one a line. By default, the whole repository.
    required: false
  base:
    description: Branch, tag or commit to compare with. By default, the base of the event.
    required: false
  profile:
    description: standard, portable, reviewer, architect or arifos. By default, that of the config, else standard.
    required: false
  hosts:
    description: Hosts that must load the skills, as a,b. By default, they follow from where each skill lives.
    required: false
  config:
    description: Path of the config file. By default, .triggerlint.yml at the repository root.
    required: false
  fail-on:
    description: Least severity that fails the step, of blocker, major and minor. By default, that of the config, else blocker.
    required: false
  new-only:
    description: With true, only findings that the base did not have count. Holds always count.
    required: false
    default: "false"
  registry:
    description: Folders of other repositories' skills to compare with, divided by spaces or one a line.
    required: false
  shard:
    description: K/N checks the Kth of N parts, to split a large repository over a matrix.
    required: false
  lang:
    description: Language of all output, en (the default) or zh.
    required: false
  sarif-file:
    description: Where in the workspace to write SARIF.
    required: false
    default: triggerlint.sarif
  token:
    description: Token for fetching, which needs contents read, and for the comment and suggestions, which need pull-requests write.
    required: false
    default: ${{ github.token }}
  comment:
    description: With true, keeps one comment with the report up to date on the pull request.
    required: false
    default: "false"
  suggest:
    description: With true, posts one review whose suggestions apply fixes, gates and exclusions.
    required: false
    default: "false"

outputs:
  verdict:
    description: READY, REVISE or BLOCKED, or UNKNOWN if the check could not run.
  blockers:
    description: Number of blockers.
  holds:
    description: Number of held operations that no release covers.
  skills-checked:
    description: Number of skills and slash commands checked.
  sarif-file:
    description: Path of the SARIF file within the workspace. It is empty when there is none to upload.
  hold-tickets:
    description: The ERR_LINT_L3_VIOLATION ticket of each held skill, as a JSON array on one line.

runs:
  using: docker
  image: Dockerfile
