package triggers

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/triggerwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/words"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

const triggerVagueVerbID = "trigger-vague-verb"

var (
	vagueVerbs = config.Option{
		Name: "verbs", Type: config.ListOption, Default: config.Value{List: []string{"help", "assist", "improve", "manage", "optimize", "support"}},
		Doc: message.Fixed("The verbs to report, each in its plain form.", "要报告的动词，均使用原形。"),
	}
	wholeFile = config.Option{
		Name: "whole-file", Type: config.BoolOption,
		Doc: message.Fixed("Report the verbs anywhere in the description and the body's prose. The arifos profile does unless this is false.", "在描述和正文的所有文字中报告这些动词。除非设为 false，arifos 配置档默认如此。"),
	}
)

var triggerVagueVerb = &rule.Rule{
	ID: triggerVagueVerbID, Family: rule.Triggers, Severity: finding.Minor, Traits: rule.SkillsOnly, Needs: rule.Description | rule.Wording,
	Options: []config.Option{vagueVerbs, wholeFile},
	Summary: message.Fixed("A vague verb leads the description or a trigger", "描述或触发条件以含糊的动词开头"),
	Why:     message.Fixed("Users ask to create, list or delete something, not to manage it. A verb that covers everything matches nothing well.", "用户会要求创建、列出或删除某样东西，而不是“管理”它。无所不包的动词与任何请求都不够贴合。"),
	Details: message.Fixed("Reports once a skill. Nouns (\"support tickets\"), quotations and code are let through. It is an advisory at the head of a description that names three concrete actions, and when a second verb follows, or a detailed object, except after \"help with\" and \"assist with\". "+
		"A trigger's verb is also an advisory when it has a specific object and two other triggers lead with something else, as is optimize in the skill's own name.",
		"每个技能只报告一次。名词（如“管理员”）、引文和代码不会被报告。如果描述中另有三个具体动作，或后面并列了另一个动词，或带有详细的宾语（“帮助”“协助”以及“help with”“assist with”除外），则只作为建议。触发条件的动词在宾语明确且另有两条不以此类动词开头的触发条件时也只作为建议；属于技能自身名称的“优化”同样如此。"),
	Bad:   example("Helps with charts. Use when plotting sales figures.", ""),
	Good:  example("Support tickets become a bar chart. Use when the user says \"help me plot this\".", ""),
	Check: checkVagueVerb,
}

var (
	leadsDescription = message.New("the description leads with \"{0}\", which does not say what the skill does", "描述以“{0}”开头，没有说明技能具体做什么")
	leadsTrigger     = message.New("a trigger leads with \"{0}\", which does not say what the user wants done", "触发条件以“{0}”开头，没有说明用户具体想做什么")
	isVague          = message.New("\"{0}\" does not say what is done", "“{0}”没有说明具体做什么")
	useVerbs         = message.New("Name the action, with a verb such as {0}.", "请写出具体动作，例如使用 {0} 之类的动词。")

	doing     = message.Fixed("write, explain, convert or debug", "编写、讲解、转换或调试")
	bettering = message.Fixed("shorten, speed up, refactor or rewrite", "缩短、加速、重构或改写")
	concrete  = map[string]message.Text{
		"improve": bettering, "optimize": bettering,
		"manage": message.Fixed("create, list, update or delete", "创建、列出、更新或删除"),
	}
	inChinese = map[string][]string{
		"help": {"帮助"}, "assist": {"协助", "辅助"}, "improve": {"改进", "改善"}, "manage": {"管理"}, "optimize": {"优化"}, "support": {"支持"},
	}
)

// vagueUse is one place where a verb stands.
type vagueUse struct {
	span source.Span
	verb string
	what *message.Template
	// eased says that what is around it makes it concrete enough.
	eased bool
	// hasObject says that it names what it acts on, which takes three words in the description's lead.
	hasObject bool
}

func checkVagueVerb(pass *rule.Pass) {
	verbs, file, node := pass.Option(vagueVerbs).List, pass.Skill.File, pass.Skill.Field("description")
	if whole, set := pass.Settings.Option(triggerVagueVerbID, wholeFile.Name); whole.Bool || !set && pass.Settings.Profile == config.Arifos {
		checkWholeFile(pass, verbs)
		return
	}
	var uses []vagueUse
	triggers, others := triggersOf(pass), 0
	for _, r := range triggers.counted {
		written := file.Slice(r.Span)
		start, end, verb := leadingVerb(written, verbs)
		isFragment := !r.isWhole() && r.Continues || r.isIncidental()
		if verb == "" || isFragment || strings.HasPrefix(written[end:], " me ") || isAskedFor(file, r) || endsVerbList(triggers.all, r) {
			others++
			continue
		}
		isExplained := source.HasPrefix(file.Text[r.Span.End:], " —", ":")
		eased := isExplained || isDetailed(verb, written[end:]) || opensVerbList(file.Text[r.Span.Start+end:])
		uses = append(uses, vagueUse{r.Span.Sub(start, end), verb, leadsTrigger, eased, isSpecific(verb, written[end:], r.Listed)})
	}
	if start, end, verb := leadingVerb(node.Text(), verbs); verb != "" {
		sentence, _, _ := strings.Cut(node.Text()[end:], ". ")
		uses = slices.Insert(uses, 0, vagueUse{node.Locate(file, start, end), verb, leadsDescription, isDetailed(verb, sentence), namedThings(verb, sentence) > 2 && !namesNoAction(verb)})
	}
	for i, u := range uses {
		isOutweighed := others >= 2 && u.hasObject
		uses[i].eased = u.eased || isOutweighed || u.what == leadsDescription && namesActions(node.Text())
	}
	if len(uses) > 0 {
		pass.Report(vagueFinding(pass, uses))
	}
}

// isSpecific reports whether a verb and its object are what people really say: "optimize performance", "manage secrets".
func isSpecific(verb, object string, listed bool) bool {
	subjects := trigger.MeaningOf(object).Subjects
	if len(subjects) == 0 || namesNoAction(verb) && strings.HasPrefix(object, " with ") {
		return false
	}
	named := namedThings(verb, object)
	return verb == "optimize" || named > 1 || named == 1 && !listed || !slices.Contains(catchAlls(), subjects[len(subjects)-1])
}

// namesActions reports whether a description has three concrete verbs, as verbs and not as the nouns made from them.
func namesActions(description string) bool {
	const enough = 3
	found := words.Set{}
	for word := range words.Scan(description) {
		isVerb := isAction(word.Lower) || strings.HasSuffix(word.Lower, "ing") && slices.Contains(actionStems(), word.Stem)
		if isVerb && !slices.Contains(vagueVerbs.Default.List, word.Lower) {
			found[word.Stem] = true
		}
	}
	return len(found) >= enough
}

var (
	isAction    = words.Dictionary(triggerwords.Verbs + " " + triggerwords.VerbsOrNouns)
	actionStems = sync.OnceValue(func() []string { return words.Stems(triggerwords.Verbs) })
)

// isAskedFor reports whether a trigger's first word is a noun, as in "asks for a diagram or help with one".
func isAskedFor(file *source.File, r *reading) bool {
	return !trigger.IsGerund(r.Text) && !r.Listed && (strings.HasSuffix(file.Text[:r.Span.Start], " for ") || r.Continues && source.HasPrefix(r.Text, "help ", "support "))
}

func vagueFinding(pass *rule.Pass, uses []vagueUse) finding.Finding {
	file, named := pass.Skill.File, words.Stems(pass.Def.Name)
	worst := slices.IndexFunc(uses, func(u vagueUse) bool {
		return !u.eased && (u.verb != "optimize" || !slices.Contains(named, words.Stem(u.verb)))
	})
	first := uses[max(worst, 0)]
	f := onceAt(pass, first.span, first.what.With(file.Slice(first.span))).Advise(betterVerbs(first.verb), "")
	for _, u := range uses[:min(len(uses), maxRelated)] {
		if u != first {
			f.Related = append(f.Related, related(pass, u.span, u.what.With(file.Slice(u.span))))
		}
	}
	if worst < 0 {
		return f.As(finding.Advisory)
	}
	return f
}

func betterVerbs(verb string) message.Text {
	if better, ok := concrete[verb]; ok {
		return useVerbs.Of(better)
	}
	return useVerbs.Of(doing)
}

// isDetailed reports whether the words after a verb hold a second verb, or enough to say what is meant.
func isDetailed(verb, rest string) bool {
	if opensVerbList(rest) {
		return true
	}
	enough := 5
	if trigger.HasHan(rest) {
		enough = 8 // There is a bigram for nearly every character.
	}
	if namesNoAction(verb) && (strings.HasPrefix(rest, " with ") || trigger.HasHan(rest)) {
		return false
	}
	return len(trigger.MeaningOf(rest).Subjects) >= enough
}

// namesNoAction accepts the verbs that a short object does not make concrete.
func namesNoAction(verb string) bool { return verb == "help" || verb == "assist" }

func opensVerbList(rest string) bool {
	return source.HasPrefix(rest, ",", " and ", " or ", " / ")
}

// namedThings counts the words of an object that narrow it down.
func namedThings(verb, object string) int {
	subjects := trigger.MeaningOf(object).Subjects
	named := len(subjects) - trigger.Shared(subjects, catchAlls())
	if named > 0 && (verb == "optimize" || strings.Contains(object, ", ")) {
		return len(subjects) // Query performance is one thing to optimize, and a list spells its things out.
	}
	return named
}

var catchAlls = sync.OnceValue(func() []string { return words.Concepts(triggerwords.CatchAlls) })

// endsVerbList reports whether a trigger is the last of several verbs with one object: "edit, revise, or improve a draft".
func endsVerbList(all []reading, r *reading) bool {
	for i := 1; r.Continues && i < len(all); i++ {
		if before := all[i-1].Text; &all[i] == r {
			return !strings.Contains(before, " ") && !trigger.HasHan(before) && trigger.IsGerund(before) == trigger.IsGerund(r.Text)
		}
	}
	return false
}

// leadingVerb returns the place and plain form of the verb that opens a text, after any "This skill".
func leadingVerb(text string, verbs []string) (start, end int, verb string) {
	rest := strings.TrimLeft(text, "*_ \n")
	if triggerwords.BeforeVerb.MayOpen(rest) {
		list, spans := phrase.SplitSpans(rest)
		if n, ok := triggerwords.BeforeVerb.At(list, 0); ok && n < len(list) {
			rest = rest[spans[n].Start:]
		}
	}
	length, verb := verbAt(rest, verbs)
	return len(text) - len(rest), len(text) - len(rest) + length, verb
}

// verbAt returns the length and plain form of a listed verb at the very start of a text.
func verbAt(text string, verbs []string) (int, string) {
	end := strings.IndexFunc(text, func(r rune) bool { return r|0x20 < 'a' || r|0x20 > 'z' })
	if end < 0 {
		end = len(text)
	}
	for _, verb := range verbs {
		if end > 0 && isFormOf(text[:end], verb) && !isNoun(text[:end], text[end:]) {
			return end, verb
		}
		if end > 0 || text == "" || text[0] < utf8.RuneSelf && !strings.HasPrefix(text, verb) {
			continue
		}
		for _, word := range append(slices.Clip(inChinese[verb]), verb) {
			if rest, ok := strings.CutPrefix(text, word); ok && word != "" && !source.HasPrefix(rest, "员", "器", "中心") {
				return len(word), verb
			}
		}
	}
	return 0, ""
}

// isFormOf accepts the plain, -s and -ing forms, in either spelling.
func isFormOf(word, verb string) bool {
	if verb == "" || word[0]|0x20 != verb[0]|0x20 {
		return false
	}
	word, verb = strings.ToLower(word), strings.ToLower(verb)
	if strings.HasSuffix(verb, "ize") {
		word = strings.Replace(word, verb[:len(verb)-2]+"s", verb[:len(verb)-1], 1)
	}
	return word == verb || word == verb+"s" || word == verb+"es" || word == strings.TrimSuffix(verb, "e")+"ing"
}

func isNoun(word, rest string) bool {
	if rest != "" && strings.IndexByte("-_/=(", rest[0]) >= 0 || len(rest) > 1 && rest[0] == '.' && rest[1] > ' ' {
		return true // It is part of a name.
	}
	return triggerwords.HelpAsNoun.Opens(phrase.Split(word + source.Clip(rest, longestWord)))
}

const longestWord = 24

// checkWholeFile reports each verb in the author's own words, in the description and in the body's prose.
func checkWholeFile(pass *rule.Pass, verbs []string) {
	file, node := pass.Skill.File, pass.Skill.Field("description")
	scan := func(text string, within source.Span, locate func(start, end int) source.Span) {
		for _, s := range prose.SplitIn(text, within) {
			for i, word := range s.Own() {
				start := s.SpanOf(phrase.Match{Start: i, End: i + 1}).Start
				length, verb := verbAt(text[start:within.End], verbs)
				isNoun := verb != "" && triggerwords.BeforeNoun.Closes(s.Own()[:i]) && !trigger.IsGerund(word)
				endsName := start > 0 && strings.IndexByte("-/._", text[start-1]) >= 0
				if verb == "" || isNoun || endsName || word == phrase.Code || word == phrase.Quoted {
					continue
				}
				span := locate(start, start+length)
				pass.Report(finding.New(file, span, isVague.With(file.Slice(span))).Advise(betterVerbs(verb), "").CausedBy(file.Path+" "+verb, isVague.With(verb), betterVerbs(verb)))
			}
		}
	}
	scan(node.Text(), source.Span{End: len(node.Text())}, func(start, end int) source.Span { return node.Locate(file, start, end) })
	for _, block := range pass.Skill.Markdown().Blocks {
		if block.Kind == markdown.Paragraph || block.Kind == markdown.TableRow {
			scan(file.Text, block.Span, file.All().Sub)
		}
	}
}
