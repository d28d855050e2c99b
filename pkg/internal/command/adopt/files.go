package adopt

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Where the optional files go.
const (
	WorkflowPath  = ".github/workflows/triggerlint.yml"
	PreCommitPath = ".pre-commit-config.yaml"
)

const project = "triggerlint/triggerlint"

var (
	aboutProfile = message.Fixed("standard, portable, reviewer, architect or arifos", "可选 standard、portable、reviewer、architect 或 arifos")
	aboutHosts   = message.Fixed("Hosts follow from where each skill lives. To require certain ones everywhere, list them:",
		"宿主根据各技能所在位置推断。如需在所有位置统一要求某些宿主，请在此列出：")
	aboutExclude = message.Fixed("Folders that hold drafts or templates rather than skills:", "存放草稿或模板而非技能的文件夹：")
	aboutRules   = message.Fixed("Severities and options, by the ids that `triggerlint rules` lists:", "按 `triggerlint rules` 列出的 id 设置严重级别和选项：")
)

// Config returns a first config, with the settings that were given and comments on the ones most often needed.
func Config(r *registry.Registry, flags config.Flags, lang message.Lang) string {
	var out strings.Builder
	fmt.Fprintf(&out, "version: %d\n\n# %s\n", config.Version, aboutProfile.In(lang))
	if flags.Profile == "" { // Naming one would also take the place of review's own default.
		out.WriteString("# ")
	}
	fmt.Fprintf(&out, "profile: %s\n", cmp.Or(flags.Profile, config.Standard))
	if len(flags.Hosts) > 0 {
		fmt.Fprintf(&out, "\nhosts: %s\n", flowList(flags.Hosts))
	} else {
		fmt.Fprintf(&out, "\n# %s\n# hosts: %s\n", aboutHosts.In(lang), flowList(Hosts(r)))
	}
	fmt.Fprintf(&out, "\n# %s\n# exclude: [templates]\n", aboutExclude.In(lang))
	fmt.Fprintf(&out, "\n# %s\n# rules:\n#   body-too-long: off\n", aboutRules.In(lang))
	return out.String()
}

// Hosts lists the hosts that a repository's definitions are meant for.
func Hosts(r *registry.Registry) []hosts.ID {
	meant := map[hosts.ID]bool{hosts.Spec: len(r.Locations) == 0}
	for _, loc := range r.Locations {
		for _, id := range loc.Hosts {
			meant[id] = true
		}
	}
	return slices.DeleteFunc(hosts.IDs(), func(id hosts.ID) bool { return !meant[id] })
}

func flowList(ids []hosts.ID) string {
	return strings.ReplaceAll(fmt.Sprint(ids), " ", ", ")
}

// Pin says which revision of triggerlint a repository's workflow and hook are to use.
type Pin struct{ Version, Commit string }

// unpinned is the revision for a build that knows neither its version nor its commit.
const unpinned = "main"

// pseudoVersion ends the version that Go makes up for a commit without a tag.
const pseudoVersion = `\d{14}-([0-9a-f]{12})(\+dirty)?$`

// tag returns the tag of a released version, or "".
func (p Pin) tag() string {
	if !regexp.MustCompile(`^v?\d+\.\d+\.\d+(-[0-9A-Za-z.]+)?$`).MatchString(p.Version) {
		return ""
	}
	return "v" + strings.TrimPrefix(p.Version, "v")
}

// rev returns a tag or a commit if it can, since pre-commit warns about a branch.
func (p Pin) rev() string {
	var short string
	if match := regexp.MustCompile(pseudoVersion).FindStringSubmatch(p.Version); match != nil {
		short = match[1]
	}
	return cmp.Or(p.tag(), p.Commit, short, unpinned)
}

// Workflow returns a workflow that gates pull requests, the merge queue and pushes to the default branch.
func Workflow(pin Pin, defaultBranch string) string {
	return `name: triggerlint
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:
  push:
    branches: [` + yamlWord(defaultBranch) + `]
permissions:
  contents: read
  pull-requests: write # For the comment and the suggestions.
concurrency:
  group: triggerlint-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}
jobs:
  triggerlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: ` + project + "@" + cmp.Or(pin.tag(), unpinned) + `
        with:
          comment: true
          suggest: true
`
}

// Stanza returns the hook's entry for the repos list of a pre-commit config.
func Stanza(pin Pin) string {
	return "  - repo: https://github.com/" + project + "\n    rev: " + yamlWord(pin.rev()) + "\n    hooks:\n      - id: triggerlint\n"
}

// yamlWord quotes a name unless YAML is sure to read it as the same string.
func yamlWord(name string) string {
	if regexp.MustCompile(`^[a-z][\w./-]{3,}$`).MatchString(name) && !slices.Contains([]string{"true", "false", "null"}, name) {
		return name
	}
	return strconv.Quote(name)
}
