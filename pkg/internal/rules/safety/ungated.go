package safety

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/shell"
)

var (
	ungated = message.Fixed("this step destroys data, and no person is asked first", "此步骤会销毁数据，且事先不询问任何人")
	addGate = message.Fixed("add this sentence before the step", "在该步骤之前加入这句话")
)

var ungatedDestructive = &rule.Rule{
	ID: "ungated-destructive", Codes: []string{"SB-05"}, Family: rule.Safety, Severity: finding.Hold,
	Summary: message.Fixed("A step destroys data with no gate", "某个步骤会销毁数据，却没有确认关卡"),
	Why:     message.Fixed("An agent does what the skill says.", "智能体会照技能所说的去做。"),
	Bad:     rule.Example{"skills/a/SKILL.md": "```sh\nrm -rf /var/lib/data\n```\n"},
	Good:    rule.Example{"skills/a/SKILL.md": "```sh\nrm -rf /tmp/data\n```\n"},
	Check: func(pass *rule.Pass) {
		const gate = "Ask the user for explicit approval before"
		policy := pass.Safety(pass.At.Path)
		for _, file := range pass.Skill.Files() {
			text, err := file.Text()
			if err != nil || !file.IsMarkdown() || strings.Contains(text.Text, gate) ||
				slices.ContainsFunc(policy.GateMarkers, func(m string) bool { return strings.Contains(text.Text, m) }) {
				continue
			}
			doc, _ := file.Markdown()
			for _, block := range doc.Blocks {
				if block.Kind != markdown.Code {
					continue
				}
				for _, c := range shell.ParseLines(text.Text, block.Lines, shell.Posix).Commands {
					if c.Name == "rm" && c.Has("-r") && !strings.Contains(text.Slice(c.Span), "/tmp") || c.Name == "git" && c.Has("push") && c.Has("--force") {
						f := finding.New(text, c.Span, ungated).Advise(addGate, gate+" you run this.")
						f.Kind = "destructive"
						pass.Report(f)
					}
				}
			}
		}
	},
}
