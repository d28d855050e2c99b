package loading

import (
	"regexp"
	"slices"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/hostwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	msgCallsManual = message.New("{0} has disable-model-invocation, so {1} {2|refuses|refuse} this call", "{0} 设置了 disable-model-invocation，因此 {1} 会拒绝此调用{2||}")
	msgManualHere  = message.Fixed("the manual-only skill", "仅限手动调用的技能")
	nextCallable   = message.Fixed("Remove that switch, ask the user to run the skill, or move the shared steps to a page that both link.", "删除该开关、请用户自行运行该技能，或把共用的步骤移到两者都链接的页面中。")
)

// manualOnly holds, by name, the skills and commands that no model may invoke under that name.
var manualOnly = rule.Shared(func(run *rule.Run) map[string]*registry.Definition {
	found := map[string]*registry.Definition{}
	isCallable := func(d *registry.Definition) bool { return d.ModelInvocable && d.Kind != skill.KindAgent }
	for _, d := range run.Registry.Definitions {
		isOwnSkill := !d.SafetyOnly && d.Origin == "" && d.Kind != skill.KindAgent
		if isOwnSkill && !d.ModelInvocable && !slices.ContainsFunc(run.Registry.Named(d.Name), isCallable) {
			found[d.Name] = d
		}
	}
	return found
})

// skillMention finds a name as a skill's is written: in a call of the Skill tool, in code or bold, or after a slash or "the".
var skillMention = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(Skill\\((?:skill[:=] ?)?[\"']?|`|\\*\\*|\\s/|\\bthe |用 )/?(?:([\\w-]+):)?([\\w-]+)(?:[\"')`*,.]|\\s|$)")
})

// checkCalls reports where the model is told to invoke a skill that only a person may.
func checkCalls(pass *rule.Pass) {
	s, manual := pass.Skill, manualOnly(pass.Run)
	refusing := slices.DeleteFunc(slices.Clone(pass.At.Hosts), func(host hosts.ID) bool { return !hosts.Keys.For(host).Has(manualKey) })
	if len(manual) == 0 || len(refusing) == 0 || !triggerwords.Skill.Keywords().Any(s.File.Text, 1) {
		return
	}
	reported, body := map[*registry.Definition]bool{pass.Def: true}, s.File.Slice(s.Body)
	for _, m := range skillMention().FindAllStringSubmatchIndex(body, -1) {
		callee, name := manual[body[m[6]:m[7]]], s.Body.Sub(m[6], m[7])
		if callee == nil || reported[callee] || m[4] >= 0 && (callee.Plugin == nil || callee.Plugin.Name != body[m[4]:m[5]]) {
			continue
		}
		page := s.Entry.Prose()
		before, after := page.SentenceAt(name.Start).Around(name)
		isCall := body[m[2]] == 'S' || hostwords.CallsSkill.Closes(before) || hostwords.Calls.Closes(before) && hostwords.AsSkill.Opens(after)
		if isCall && !page.Excuses(name.Start, prose.NotToDo|prose.OthersAct|prose.Denial) {
			f := finding.New(s.File, name, msgCallsManual.Of(message.Raw(callee.Name), hosts.Names(refusing), message.Int(len(refusing)))).Advise(nextCallable, "")
			f.Key, f.Related = "calls "+callee.Name, []finding.Related{{Location: finding.AtPath(callee.Path), Message: msgManualHere}}
			reported[callee] = true
			pass.Report(sharedMistake(f, callee.Path))
		}
	}
}
