package triggers

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var triggerDuplicate = &rule.Rule{
	ID: "trigger-duplicate", Family: rule.Triggers, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Wording,
	Summary: message.Fixed("Two triggers differ only by synonyms", "两条触发条件只是同义词不同"),
	Why:     message.Fixed("A model knows the synonym already. The second trigger takes the place of a request that the skill does not name yet.", "模型本来就认识同义词。第二条触发条件占用了本可用来写出另一种请求的位置。"),
	Details: message.Fixed("Compares the triggers of one list or one sentence, whatever their word forms and order. The body may repeat the description, "+
		"and quoted phrases may vary one request on purpose. Between short keywords in the front matter, which may do the same, it is an advisory.",
		"比较同一列表或同一句子中的触发条件，不考虑词形和词序。正文可以重复描述中的内容，加引号的短语也可以有意给出同一请求的不同说法。front matter 中简短的关键词也可能是有意为之，因此只作为建议。"),
	Bad:   example(draws, "## When to Use\n\n- Creating a bar chart\n- Generating bar charts\n"),
	Good:  example(draws, "## When to Use\n\n- Creating a bar chart\n- Deleting a bar chart\n"),
	Check: checkDuplicate,
}

var triggerContradiction = &rule.Rule{
	ID: "trigger-contradiction", Family: rule.Triggers, Severity: finding.Major, Traits: rule.SkillsOnly, Needs: rule.Wording,
	Summary: message.Fixed("One request is both a trigger and an exclusion", "同一请求既是触发条件又是排除项"),
	Why:     message.Fixed("A model cannot follow both, so whether the skill fires is left to chance.", "模型无法同时遵循两者，技能是否触发只能听凭偶然。"),
	Details: message.Fixed("The two must have the same words, apart from word forms and synonyms. An exclusion that narrows a trigger with a further word is let through.",
		"除词形和同义词外，两者的用词必须相同。通过增加限定词来收窄触发条件的排除项不会被报告。"),
	Bad:   example(draws+"Use when plotting sales figures. Not for plotting sales figures.", ""),
	Good:  example(draws+"Use when plotting sales figures. Not for plotting live sales figures.", ""),
	Check: checkContradiction,
}

var (
	repeatsTrigger = message.New("the trigger \"{0}\" says the same as \"{1}\"", "触发条件“{0}”与“{1}”含义相同")
	dropRepeat     = message.Fixed("Delete one, or replace it with a request that is not listed yet.", "请删除其中一条，或换成尚未列出的请求。")
	firstSaid      = message.Fixed("first said here", "首次出现在此处")
	contradicts    = message.New("the exclusion \"{0}\" is also a trigger", "排除项“{0}”同时也是触发条件")
	pickOne        = message.Fixed("Keep it in one list, or add the words that tell the two cases apart.", "请只在一个列表中保留它，或补充能区分两种情况的措辞。")
	triggerIsHere  = message.Fixed("the trigger", "对应的触发条件")
)

// equals is stricter than rewords, since it leads to a finding: every word that is no stop word must have its match.
func (r *reading) equals(other *reading) bool {
	if len(r.Gist) != len(other.Gist) || trigger.Shared(r.Gist, other.Gist) != len(r.Gist) || r.Negated != other.Negated {
		return false
	}
	return !r.isEmpty() && !r.isIncidental() && !other.isIncidental() && slices.Equal(fullConcepts(r.Text), fullConcepts(other.Text))
}

// fullConcepts keeps the words that a [trigger.Meaning] drops as empty, and the small words that set two cases apart.
func fullConcepts(text string) (concepts []string) {
	for token := range words.Scan(text) {
		if !token.Stop || slices.Contains([]string{"up", "down", "in", "out", "on", "off", "from", "only", "all", "other", "another", "already", "many", "skill", "skills", "user", "users"}, token.Lower) {
			concepts = append(concepts, token.Concept)
		}
	}
	slices.Sort(concepts)
	return concepts
}

func checkDuplicate(pass *rule.Pass) {
	all, from := triggersOf(pass).all, 0
	for i := range all {
		r := &all[i]
		if i > 0 && (r.Origin != all[i-1].Origin || !r.Continues && !isNextItem(pass, &all[i-1], r)) {
			from = i
		}
		twin := slices.IndexFunc(all[from:i], func(earlier reading) bool { return !earlier.Quoted() && r.equals(&earlier) })
		if twin < 0 || r.Quoted() || r.Size < 2 && !strings.EqualFold(r.Text, all[from+twin].Text) || !r.isWhole() {
			continue
		}
		f := finding.New(pass.Skill.File, r.Span, repeatsTrigger.With(short(r.Phrase), short(all[from+twin].Phrase))).Advise(dropRepeat, "")
		f.Related = []finding.Related{related(pass, all[from+twin].Span, firstSaid)}
		if isKeyword(r) || isKeyword(&all[from+twin]) || !r.Listed && followsKeywordCue(pass, &all[from]) {
			f = f.As(finding.Advisory)
		}
		pass.Report(f)
	}
}

// isKeyword reports whether a trigger is a sample phrase or a few bare words in the front matter, such as "draft email".
func isKeyword(r *reading) bool {
	isBare := r.Size < 4 && !trigger.IsGerund(r.Text) && !source.Contains(r.Text, " a ", " the ")
	return r.Origin == trigger.FrontMatterKey && r.Listed || r.Origin != trigger.Body && isBare
}

// isNextItem reports whether two triggers are neighbours in one list.
func isNextItem(pass *rule.Pass, before, r *reading) bool {
	if !before.Listed || !r.Listed || before.Origin != r.Origin || before.Span.End > r.Span.Start {
		return false
	}
	gap := pass.Skill.File.Text[before.Span.End:r.Span.Start]
	return strings.Count(gap, "\n") <= 2 && !strings.Contains(gap, "\n#") && !strings.Contains(gap, "\n**")
}

func checkContradiction(pass *rule.Pass) {
	triggers := triggersOf(pass).all
	for _, r := range statedExclusionsOf(pass).counted {
		twin := slices.IndexFunc(triggers, func(t reading) bool { return t.isWhole() && r.equals(&t) })
		if twin < 0 || !r.isWhole() || isExcepted(pass, r) {
			continue
		}
		f := finding.New(pass.Skill.File, r.Span, contradicts.With(short(r.Phrase))).Advise(pickOne, "")
		f.Related = []finding.Related{related(pass, triggers[twin].Span, triggerIsHere)}
		pass.Report(f)
	}
}

// isExcepted reports whether a phrase is carved out of an exclusion: "not for maps, unless they show sales or costs".
func isExcepted(pass *rule.Pass, r *reading) bool {
	before := pass.Skill.File.Text[pass.Skill.File.LineAt(r.Span.Start).Start:r.Span.Start]
	return source.Contains(before[strings.LastIndex(before, ". ")+1:], " unless ", " except ")
}
