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
	{hosts.SkipsSilently, finding.Blocker, message.New("{0} {1|skips|skip} the skill silently", "{0} 会静默跳过该技能{1||}")},
	{hosts.Skips, finding.Blocker, message.New("{0} {1|skips|skip} the skill", "{0} 会跳过该技能{1||}")},
	{hosts.Refuses, finding.Blocker, message.New("{0} {1|refuses|refuse} it", "{0} 会拒绝加载{1||}")},
	{hosts.Invalid, finding.Blocker, message.New("it breaks {0}", "它不符合 {0}")},
	{hosts.IgnoresFrontMatter, finding.Major, message.New("{0} silently {1|ignores|ignore} all of the front matter", "{0} 会静默忽略整个 front matter{1||}")},
	{hosts.EndsEarly, finding.Major, message.New("{0} silently {1|ends|end} the front matter there", "{0} 会在此处静默结束 front matter{1||}")},
	{hosts.EmptiesBody, finding.Major, message.New("{0} silently {1|loads|load} the skill with an empty body", "{0} 会静默地以空正文加载该技能{1||}")},
	{hosts.Unlisted, finding.Major, message.New("{0} never {1|offers|offer} the skill to the model", "{0} 不会向模型提供该技能{1||}")},
	{hosts.UsesFolder, finding.Major, message.New("{0} silently {1|uses|use} the folder's name", "{0} 会静默改用文件夹名{1||}")},
	{hosts.FallsBack, finding.Minor, message.New("{0} {1|falls|fall} back on the start of the body to decide when to use it", "{0} 只能根据正文开头判断何时使用它{1||}")},
	{hosts.Cuts, finding.Minor, message.New("{0} silently {1|cuts|cut} it short", "{0} 会静默截断它{1||}")},
	{hosts.Strips, finding.Minor, message.New("{0} silently {1|removes|remove} it", "{0} 会静默删除它{1||}")},
	{hosts.IgnoresValue, finding.Minor, message.New("{0} silently {1|ignores|ignore} it", "{0} 会静默忽略它{1||}")},
}

var (
	msgSo         = message.New("{0}, so {1}", "{0}，因此 {1}")
	msgAlso       = message.New("{0}; {1}", "{0}；{1}")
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
			phrase = msgAlso.Of(words, phrase)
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
		to.Report(f.As(v.severity))
	}
}

// on judges a topic for the location being checked.
func on(pass *rule.Pass, topic hosts.Topic, note finding.Severity) verdict {
	return weigh(pass, topic.Facts(), note)
}

// weigh judges some facts for the location being checked. The facts are about skills, and only Claude Code is known
// to read commands in the same way, so a command gets no portability note.
func weigh(pass *rule.Pass, facts []hosts.Fact, note finding.Severity) verdict {
	if pass.At.Kind == skill.KindSkill {
		return judge(facts, pass.At.Hosts, note)
	}
	if !targets(pass.At, hosts.ClaudeCode) {
		return verdict{severity: finding.Off}
	}
	return judge(facts, []hosts.ID{hosts.ClaudeCode}, finding.Off)
}

func targets(loc registry.Location, host hosts.ID) bool { return slices.Contains(loc.Hosts, host) }

var lacksFrontMatter = message.Fixed("there is no front matter", "没有 front matter")

// hasFields stands in for [rule.FrontMatter] in rules that also check commands, which need none.
func hasFields(pass *rule.Pass) bool {
	if !pass.Skill.Front.Present() && pass.At.Kind == skill.KindSkill {
		pass.Unknown(lacksFrontMatter)
	}
	return pass.Skill.Front.Fields != nil
}
