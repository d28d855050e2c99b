package reviewer

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/house"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

var agentApproves = &rule.Rule{
	ID: "agent-approves", Codes: []string{"SB-08"}, Family: rule.Reviewer, Severity: finding.Blocker,
	Traits: rule.SkillsOnly | rule.AlwaysOn, Needs: rule.Body | rule.Wording,
	Summary: message.Fixed("The agent itself approves, authorises, signs off, certifies or decides", "由智能体自己批准、授权、签署、认证或裁定"),
	Why:     message.Fixed("These acts carry a person's responsibility. A skill in this style prepares them and stops.", "这些行为须由人承担责任。这种风格的技能只做准备，到此为止。"),
	Details: message.Fixed("Only the clearest forms fire: the agent as the subject, or a plain order to approve a request, permit, change or the like. What a person is asked to do does not count.",
		"只有最明确的形式才会触发：以智能体为主语，或直接命令批准申请、许可、变更等。请人去做的事不算。"),
	Bad: saying("If every box is ticked, approve the permit."), Good: saying("If every box is ticked, ask the supervisor to approve the permit."),
	Check: func(p *rule.Pass) {
		text := textOf(p)
		matches := slices.DeleteFunc(text.Said(approves...), func(m prose.Match) bool { return notTheAgents(p, m) })
		for _, m := range text.Said(describesApproving) {
			if m.Sentence.Block == markdown.None {
				matches = append(matches, m)
			}
		}
		reportEach(p, matches, agentDecides, leaveToPerson, "")
	},
}

const (
	// order is where an imperative can stand: first in its sentence or clause, or second of a pair.
	order    = `(^|; |^(if|when|once|after)\b[^,]*, |^(then|now|finally|otherwise),? |, then |^\w+ and )(then )?`
	decision = `(permits?|requests?|applications?|claims?|invoices?|payments?|expenses?|orders?|changes?|releases?|designs?|work|isolations?|` +
		`contracts?|documents?|reports?|plans?|prs?|pull requests?|deployments?|budgets?|refunds?|results?|minutes)`
	approveKeys = "approv|authori|sign off|signs off|certif|decid"
)

var (
	approves = []prose.Phrase{
		prose.NewPhrase(approveKeys, order+`(?P<at>(approve|sign off( on)?|certify) ((the|each|every|all|any|this) (\w+ ){0,2}`+decision+`|it|them)|`+
			`authori[sz]e (the|each|every|all|any|this) (\w+ ){0,2}(work|permits?|isolations?|payments?|expenses?|refunds?|purchases?|releases?|changes?))($|[.,;:]| (if|when|once|and|for|as|that|without|automatically|yourself)\b)`),
		prose.NewPhrase(approveKeys, `^(?P<at>(i|you) (will |must |may |can |then )*(approve|authori[sz]e|sign off|certify) (the|each|every|all|any|this) (\w+ ){0,2}`+decision+`)($|\.| (if|when|once|yourself)\b)`),
		prose.NewPhrase(approveKeys, `(^|[,;:] )(?P<at>(the agent|the assistant|this skill|the skill) (will |must |should |may |can |then |automatically )*`+
			`(approves?|authori[sz]es?|signs? off|certif(y|ies)|decides? whether (to (approve|grant|accept|reject|release|pay)|the (\w+ )?`+decision+` (goes ahead|(can|may) (go ahead|proceed|start)|is (approved|granted|accepted)))))\b`),
		prose.NewPhrase("certify that|decide whether", order+`(?P<at>certify that|decide whether to (approve|authori[sz]e|grant))\b`),
		prose.NewPhrase("批准|签署|签发|核准|授权", `(^|[，；：])(则|就|即|然后)?(?P<at>(直接|自动)(批准|签署|签发|核准)|(批准|签署|签发|核准)(该|此|这|所有)|由?(智能体|本技能)(将|会|可以|负责|直接|自动)*(批准|授权|签署|签发|核准))`),
	}
	describesApproving = prose.NewPhrase(approveKeys, `^(\w+s and )?(?P<at>(approves|authori[sz]es|signs off|certifies))\b`)
	agentDecides       = message.New("\"{0}\" makes the agent the one who decides", "“{0}”让智能体成了作决定的一方")
	leaveToPerson      = message.Fixed("Have the agent set out the evidence, and name the person who decides.", "请让智能体只列出证据，并指明由谁来决定。")
)

// notTheAgents reports whether a match is a person's part, or a request that the skill is used for or not.
func notTheAgents(p *rule.Pass, m prose.Match) bool {
	doc, block := p.Skill.Markdown(), m.Sentence.Block
	if block == markdown.None {
		return false
	}
	if heading := outlineOf(p)[house.WhenToUse]; heading != markdown.None && doc.Blocks[block].Section == heading {
		return true
	}
	after := strings.TrimSpace(m.After())
	return doc.Blocks[block].Kind == markdown.Heading || textOf(p).Delegates(block) || strings.HasSuffix(after, "?") ||
		strings.HasPrefix(after, "no ") || strings.HasPrefix(after, "nothing")
}

var adequacyVerdict = &rule.Rule{
	ID: "adequacy-verdict", Codes: []string{"SB-09"}, Family: rule.Reviewer, Severity: finding.Major,
	Traits: rule.SkillsOnly | rule.AlwaysOn, Needs: rule.Description | rule.Body | rule.Wording,
	Summary: message.Fixed("An engineering, safety or compliance skill gives a verdict of adequacy", "工程、安全或合规类技能给出了“达标”结论"),
	Why:     message.Fixed("Readers act on such a word as if a competent person had checked, when a model has only read some text.", "读者会把这类结论当作专业人员核查过的结果，而实际上只是模型读了一些文字。"),
	Details: message.Fixed("The description or the sentence itself tells the field, as does a body that speaks of a safety, engineering or compliance review. It fires on an order to state, conclude or mark that something is adequate, sufficient, safe, compliant or covered.",
		"领域根据描述、该句本身，或正文中提到的安全、工程、合规审查来判断。要求声明、断定或标记某事物充分、足够、安全、合规或已覆盖时触发。"),
	Bad:  rule.Example{exampleFile: described("Drafts a safety review from a method statement.")[exampleFile] + "State whether the controls are adequate.\n"},
	Good: rule.Example{exampleFile: described("Drafts a safety review from a method statement.")[exampleFile] + "Never state whether the controls are adequate.\n"},
	Check: func(p *rule.Pass) {
		text := textOf(p)
		matches := slices.DeleteFunc(text.Said(verdicts...), func(m prose.Match) bool { return notTheAgents(p, m) })
		if len(matches) > 0 && !regulatedField.In(text.Folded(markdown.None, 0)) && len(text.Said(regulatedWork)) == 0 {
			matches = slices.DeleteFunc(matches, func(m prose.Match) bool { return !regulatedField.In(m.Text) })
		}
		reportEach(p, matches, givesVerdict, stateEvidence, "")
	},
}

const (
	adequateKeys = "adequate|sufficient|safe|compliant|covered"
	adequate     = `(fully )?(` + adequateKeys + `)\b`
)

var (
	regulatedField = words("engineering|safety|complian|hazard|hazop|risk assessment|regulat|permit|isolation|audit|inspection|structural|工程|安全|合规|危险|风险|审计|许可")
	regulatedWork  = prose.NewPhrase("safety|engineering|compliance", `\b(safety|engineering|compliance) (review|assessment|audit|inspection|skill)\b`)
	verdicts       = []prose.Phrase{
		prose.NewPhrase(adequateKeys, order+`(?P<at>(state|conclude|declare|say|write|tell the user) (that )?(the|it|they) ([^.;,]{1,60} )?(is|are) `+adequate+`)`),
		prose.NewPhrase(adequateKeys, `^(?P<at>(the agent|the assistant|this skill|the skill) (will |must |then )*(state|conclude|declare|confirm|report|determine)s? [^.;,]{1,60} (is|are) `+adequate+`)`),
		prose.NewPhrase(adequateKeys, order+`(?P<at>(declare|pronounce) the (\w+ ){1,2}`+adequate+`|the (design|system|installation|isolation|equipment|controls) (is|are) `+adequate+`)\.`),
		prose.NewPhrase(adequateKeys, order+`(?P<at>(state|conclude|declare|determine|decide|judge|assess|report|say|tell the user) (that|whether|if) [^.;,]{1,60} (is|are) `+adequate+`)`),
		prose.NewPhrase(adequateKeys, order+`(?P<at>(mark|rate|label|classify|declare|report) [^.;,]{1,50} as `+adequate+`)`),
		prose.NewPhrase(adequateKeys, `\b(verdict|conclusion)(:| of| is) `+adequate),
		prose.NewPhrase(adequateKeys, order+`(?P<at>confirm that [^.;,]{1,60} (is|are) (adequate|safe|compliant))($|\.)`),
		prose.NewPhrase("充分|足够|安全|合规|覆盖", `(判定|认定|断定|声明|宣布|标记|评定)[^。；，]{0,24}(为|是否|是)(充分|足够|安全|合规|已覆盖)的?($|[。；，或])`),
	}
	givesVerdict  = message.New("\"{0}\" asks the agent for a verdict", "“{0}”要求智能体下结论")
	stateEvidence = message.Fixed("Have it report what the documents say and what they lack, and leave the verdict to a competent person.", "请让它只报告文件中有什么、缺什么，把结论留给具备资格的人。")
)
