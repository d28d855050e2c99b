package registry

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var nameBuiltin = &rule.Rule{
	ID: "name-builtin", Codes: []string{"LD-03"}, Family: rule.Registry, Severity: finding.Major, Traits: rule.PerLocation,
	Summary: message.Fixed("The name is that of a host's built-in command or bundled skill", "名称与宿主的内置命令或自带技能相同"),
	Why:     message.Fixed("One of the two loses the name, so people who type it get something other than they expect.", "两者之一会失去该名称，输入它的人会得到意料之外的结果。"),
	Details: message.Fixed("Compares the name as each targeted host forms it. A plugin's skill keeps its prefixed name, so sharing a bundled skill's or an alias is an advisory. "+
		"A project's command is minor, and a plugin's command is let through. So is verify, which Claude Code itself writes.",
		"按各目标宿主生成名称的方式比较。插件中的技能仍有带前缀的名称，因此与自带技能或别名同名只给出建议。"+
			"项目中的命令为次要问题，插件中的命令不会触发；Claude Code 自己会写入的 verify 也不会触发。"),
	Source: "https://code.claude.com/docs/en/commands",
	Bad:    rule.Example{".claude/skills/schedule/SKILL.md": sample("schedule", "Explain each field.")},
	Good:   rule.Example{".claude/skills/schedule-explain/SKILL.md": sample("schedule-explain", "Explain each field.")},
	Check:  checkBuiltin,
}

var (
	msgCommand    = message.New("/{0} is a built-in command of {1}, and one of the two silently loses that name", "/{0} 是 {1} 的内置命令，两者之一会静默失去该名称")
	msgBundled    = message.New("{1} comes with a skill named \"{0}\", and one of the two silently loses that name", "{1} 自带名为“{0}”的技能，两者之一会静默失去该名称")
	msgPrefixOnly = message.New("{1} already has /{0}, so this skill answers only to /{2}:{0}", "{1} 已有 /{0}，因此只能用 /{2}:{0} 调用此技能")
	nextOwnName   = message.Fixed("Give it, and its folder or file, a name that says what sets it apart.", "为它（连同其文件夹或文件）取一个能体现其特点的名称。")
)

func checkBuiltin(pass *rule.Pass) {
	loc := &pass.At
	for _, host := range loc.Hosts {
		if hosts.BundledSkills.For(host) == nil {
			continue
		}
		in, listed := listingOf(pass.Registry, loc, host)
		if !listed && !loc.Detached || loc.Kind == skill.KindCommand && in.plugin != nil {
			continue
		}
		name := nameOn(pass.Def, loc, in)
		if severity, what := builtin(name, in); severity != finding.Off {
			if loc.Kind == skill.KindCommand {
				severity = finding.Minor
			}
			f := finding.New(pass.Skill.File, nameSpan(pass.Skill), what).Advise(nextOwnName, "").As(severity)
			f.Evidence = name
			pass.Report(f)
			return
		}
	}
}

func builtin(name string, in listing) (finding.Severity, message.Text) {
	bundled, alias := hosts.BundledSkills.For(in.host), hosts.BuiltInAliases.For(in.host).Has(name)
	words := func(what *message.Template) message.Text { return what.Of(message.Raw(name), in.host.Name()) }
	isCommand := in.apart == skill.KindCommand || hosts.CommandIsSkill.Holds(in.host)
	switch {
	case isCommand && hosts.BuiltInCommands.For(in.host).Has(name) || alias && in.plugin == nil:
		return finding.Major, words(msgCommand)
	case in.apart != "" || !alias && !bundled.Has(name):
	case in.plugin == nil:
		return finding.Major, words(msgBundled)
	case in.host == hosts.ClaudeCode:
		return finding.Advisory, msgPrefixOnly.Of(message.Raw(name), in.host.Name(), message.Raw(in.plugin.Name))
	}
	return finding.Off, message.Text{}
}
