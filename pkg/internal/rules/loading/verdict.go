package loading

import (
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// effects say how bad each thing that a host does is, and put it in words: {0} is the hosts, and {1} their number.
var effects = []struct {
	effect   hosts.Effect
	severity finding.Severity
	words    *message.Template
}{
	{hosts.DoesNotStart, finding.Blocker, message.New("{0} {1|does|do} not start at all", "{0} 将完全无法启动{1||}")},
	{hosts.SkipsSilently, finding.Blocker, message.New("{0} {1|skips|skip} it silently", "{0} 会静默跳过它{1||}")},
	{hosts.Skips, finding.Blocker, message.New("{0} {1|skips|skip} it", "{0} 会跳过它{1||}")},
	{hosts.Refuses, finding.Blocker, message.New("{0} {1|refuses|refuse} it", "{0} 会拒绝加载{1||}")},
	{hosts.Invalid, finding.Blocker, message.New("it breaks {0}", "它不符合 {0}")},
	{hosts.IgnoresFrontMatter, finding.Blocker, message.New("{0} silently {1|ignores|ignore} all of the front matter", "{0} 会静默忽略整个 front matter{1||}")},
	{hosts.DropsDescription, finding.Blocker, message.New("{0} silently {1|discards|discard} the description", "{0} 会静默丢弃描述{1||}")},
	{hosts.FailsValidation, finding.Major, message.New("the plugin validator of {0} refuses it", "{0} 的插件校验器会拒绝它")},
	{hosts.IgnoresManifest, finding.Major, message.New("{0} silently {1|ignores|ignore} the manifest", "{0} 会静默忽略该清单{1||}")},
	{hosts.Nameless, finding.Major, message.New("{0} {1|lists|list} the skill with no name to call it by", "{0} 列出的技能没有可供调用的名称{1||}")},
	{hosts.EndsEarly, finding.Major, message.New("{0} silently {1|ends|end} the front matter there", "{0} 会在此处静默结束 front matter{1||}")},
	{hosts.Unlisted, finding.Major, message.New("{0} never {1|offers|offer} the skill to the model", "{0} 不会向模型提供该技能{1||}")},
	{hosts.UsesFolder, finding.Major, message.New("{0} silently {1|uses|use} the folder's name", "{0} 会静默改用文件夹名{1||}")},
	{hosts.FallsBack, finding.Minor, message.New("{0} {1|falls|fall} back on the start of the body to decide when to use it", "{0} 只能根据正文开头判断何时使用它{1||}")},
	{hosts.Cuts, finding.Minor, message.New("{0} silently {1|cuts|cut} it short", "{0} 会静默截断它{1||}")},
	{hosts.Strips, finding.Minor, message.New("{0} silently {1|removes|remove} it", "{0} 会静默删除它{1||}")},
	{hosts.IgnoresValue, finding.Minor, message.New("{0} silently {1|ignores|ignore} it", "{0} 会静默忽略它{1||}")},
}

var (
	msgSo         = message.New("{0}, so {1}", "{0}，因此 {1}")
	msgUnverified = message.New("{0}, which {1} may not accept (unverified)", "{0}，{1} 可能不接受（未经证实）")
	msgElsewhere  = message.New("{0}; no targeted host is known to reject that, but {1}", "{0}；尚无目标宿主已知会因此拒绝，但 {1}")
)

// verdict is what a fault does on the hosts that a definition is meant for.
type verdict struct {
	severity finding.Severity
	// targeted says that a targeted host is known to be affected. Otherwise the verdict is a portability note.
	targeted bool
	frame    *message.Template
	effects  message.Text
}

// judge weighs the facts on a fault. Where no targeted host is known to be affected the severity is note, which may be Off.
func judge(facts []hosts.Fact, targets []hosts.ID, note finding.Severity) verdict {
	var known, elsewhere []hosts.Fact
	var doubted []hosts.ID
	for _, fact := range facts {
		switch targeted := slices.Contains(targets, fact.Host); {
		case targeted && fact.Basis != hosts.Unverified:
			known = append(known, fact)
		case targeted:
			doubted = append(doubted, fact.Host)
		case fact.Blocks():
			elsewhere = append(elsewhere, fact)
		}
	}
	switch {
	case len(known) > 0:
		severity, words := describe(known)
		return verdict{severity, true, msgSo, words}
	case note == finding.Off || len(elsewhere)+len(doubted) == 0:
		return verdict{severity: finding.Off}
	case len(elsewhere) > 0:
		_, words := describe(elsewhere)
		return verdict{note, false, msgElsewhere, words}
	}
	return verdict{note, false, msgUnverified, hosts.Names(doubted)}
}

func describe(facts []hosts.Fact) (worst finding.Severity, words message.Text) {
	for _, e := range effects {
		var ids []hosts.ID
		for _, fact := range facts {
			if fact.Effect == e.effect {
				ids = append(ids, fact.Host)
			}
		}
		if len(ids) == 0 {
			continue
		}
		phrase := e.words.Of(hosts.Names(ids), message.Int(len(ids)))
		if !words.IsZero() {
			phrase = message.Semicolon.Of(words, phrase)
		}
		worst, words = max(worst, e.severity), phrase
	}
	return worst, words
}

// reporter is a pass of either kind.
type reporter interface{ Report(finding.Finding) }

// report adds the hosts' part to a finding that names only the fault, and records it unless there is nothing to say.
func (v verdict) report(to reporter, f finding.Finding) {
	if v.severity != finding.Off {
		f.Message = v.frame.Of(f.Message, v.effects)
		if f.Cause != nil { // Where the hosts differ, so does the cause.
			f = f.CausedBy(f.Cause.Key+" "+v.effects.String(), v.frame.Of(f.Cause.Message, v.effects), f.Cause.Suggestion)
		}
		to.Report(f.As(v.severity))
	}
}

// atMost lowers the verdict to a severity.
func (v verdict) atMost(severity finding.Severity) verdict {
	v.severity = min(v.severity, severity)
	return v
}

// onHost judges one fact for its own host.
func onHost(fact hosts.Fact) verdict {
	return judge([]hosts.Fact{fact}, []hosts.ID{fact.Host}, finding.Off)
}

// sharedMistake gives one cause to the findings that have a key in common, and so say the same.
func sharedMistake(f finding.Finding, key string) finding.Finding {
	return f.CausedBy(key, f.Message, f.Suggestion)
}

// on judges a topic for the location being checked.
func on(pass *rule.Pass, topic hosts.Topic, note finding.Severity) verdict {
	return weigh(pass, topic.Facts(), note)
}

// weigh judges some facts for the location being checked. The facts are about skills. Only Claude Code is known
// to read the keys of a command in the same way, so a command gets no portability note and a subagent no verdict.
func weigh(pass *rule.Pass, facts []hosts.Fact, note finding.Severity) verdict {
	if pass.At.Kind == skill.KindSkill {
		return judge(facts, pass.At.Hosts, note)
	}
	if pass.At.Kind == skill.KindAgent || !targets(pass.At, hosts.ClaudeCode) {
		return verdict{severity: finding.Off}
	}
	return judge(facts, []hosts.ID{hosts.ClaudeCode}, finding.Off)
}

// weighUnparsed is weigh for a fault that keeps front matter from being parsed. A host that loses a skill to it
// loses the front matter of a command or a subagent too, but does something else about that.
func weighUnparsed(pass *rule.Pass, facts []hosts.Fact, note finding.Severity) verdict {
	topic := hosts.CommandUnparsed
	switch {
	case pass.At.Kind == skill.KindSkill:
		return weigh(pass, facts, note)
	case pass.At.Kind == skill.KindAgent && pass.At.Plugin != nil:
		topic = hosts.PluginAgentUnparsed
	case pass.At.Kind == skill.KindAgent:
		topic = hosts.AgentUnparsed
	}
	return judge(topic.Where(func(own *hosts.Fact) bool {
		return slices.ContainsFunc(facts, func(f hosts.Fact) bool { return f.Host == own.Host && f.Blocks() })
	}), pass.At.Hosts, finding.Off)
}

// unparsed is weighUnparsed for a whole topic.
func unparsed(pass *rule.Pass, topic hosts.Topic) verdict {
	return weighUnparsed(pass, topic.Facts(), finding.Minor)
}

func targets(loc registry.Location, host hosts.ID) bool { return slices.Contains(loc.Hosts, host) }

var lacksFrontMatter = message.Fixed("there is no front matter", "没有 front matter")

// hasFields stands in for [rule.FrontMatter] in rules that also check commands, which need none.
func hasFields(pass *rule.Pass) bool {
	if !pass.Skill.Front.Present() && pass.At.Kind == skill.KindSkill {
		pass.Unknown(lacksFrontMatter)
	}
	return pass.Skill.Front.Present() && pass.Skill.Front.Fields != nil
}
