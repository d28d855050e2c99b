package scripts

import (
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/scriptwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/program"
)

const pruneScript = "import requests\n\nrequests.delete(\"https://example.com/reports/old\", timeout=30)\n"

var sideEffectUndocumented = &rule.Rule{
	ID: "side-effect-undocumented", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder | rule.Body | rule.Wording,
	Summary: message.Fixed("A script deletes or sends something, and the skill does not say so", "脚本会删除或发送内容，技能却没有说明"),
	Why:     message.Fixed("The agent and its user take the step for harmless, and run it without a second look.", "智能体和用户会以为该步骤无害，不加细看就运行。"),
	Details: message.Fixed("It fires when a script deletes files, sends an HTTP POST, PUT, PATCH or DELETE or pushes, and no document of the skill has a word for it. "+
		"A POST may be a query and a removed file may be scratch work, so those are advisories, unless the skill calls itself read-only, the file is "+
		"the script's argument, or the POST goes to a written address that names no query.",
		"当脚本删除文件、发送 HTTP POST、PUT、PATCH、DELETE 或执行推送，而技能的文档对此只字未提时触发。POST 可能只是查询，被删除的文件也可能只是临时文件，因此这两类只给出建议；但技能自称只读、被删除的是脚本参数所指的文件，或 POST 发往写明且并非查询的地址时除外。"),
	Bad:   example("This skill is read-only. Run `scripts/tidy.py`.\n", "scripts/tidy.py", pruneScript),
	Good:  example("Run `scripts/tidy.py` to delete the old reports.\n", "scripts/tidy.py", pruneScript),
	Check: checkEffects,
}

var (
	effectUntold   = message.New("{0} {1} ({2}), but the skill never says so", "{0} 会{1}（{2}），但技能从未说明")
	effectDenied   = message.New("{0} {1} ({2}), but the skill says that it is read-only", "{0} 会{1}（{2}），但技能自称只读")
	describeEffect = message.Fixed("Say what the script changes where the skill tells the agent to run it, or take the change out.", "在让智能体运行该脚本的地方说明它会改动什么，或去掉该改动。")
	claimedHere    = message.Fixed("the skill says so here", "技能在此这样声明")
)

// changes has, for each kind of side effect, its wording, the words that own up to it, and whether it may be harmless.
var changes = []struct {
	change       program.Change
	does         message.Text
	words, plain *phrase.List
	guess        bool
}{
	{program.DeletesRemote, message.Fixed("deletes something on a server", "删除服务器上的内容"), scriptwords.MayDelete, scriptwords.Deletes, false},
	{program.Updates, message.Fixed("changes something on a server", "修改服务器上的内容"), scriptwords.Updates, scriptwords.Updates, false},
	{program.DeletesFiles, message.Fixed("deletes a folder", "删除文件夹"), scriptwords.MayDelete, scriptwords.Deletes, true},
	{program.DeletesFile, message.Fixed("deletes a file", "删除文件"), scriptwords.MayDelete, scriptwords.Deletes, true},
	{program.Posts, message.Fixed("sends data to a server", "向服务器发送数据"), scriptwords.MayPost, scriptwords.Posts, true},
}

// readOnlyClaim returns where the entry file says that the skill changes nothing.
func readOnlyClaim(s *skill.Skill) (source.Span, bool) {
	if node := s.Field("description"); node != nil {
		for _, sentence := range prose.SplitIn(s.File.Text, node.Span) {
			if m, ok := scriptwords.ReadOnly.Find(sentence.Words()); ok {
				return sentence.SpanOf(m), true
			}
		}
	}
	for m := range s.Entry.Prose().Find(scriptwords.ReadOnly) {
		if s.Markdown().Blocks[m.Sentence.Block].Kind != markdown.TableRow && (m.Start == 0 || m.End-m.Start > 2) {
			return m.Span(), true
		}
	}
	return source.Span{}, false
}

// isPlain reports whether the code of a change leaves no doubt: it removes what the script was given, or posts to an address that is no query.
func isPlain(change program.Change, code string) bool {
	if code = strings.ToLower(code); change == program.Posts {
		return strings.Contains(code, "https://") && !source.Contains(code, "search", "query", "graphql", "token", "auth", "rpc", "completions", "/v1/")
	}
	return source.Contains(code, "argv", "(args.", "$1", "${1", "$2", "$@")
}

// affirms reports whether the skill's documents, code and front matter included, have a wording that they do not deny.
func affirms(p *rule.Pass, list *phrase.List) bool {
	for _, r := range scriptsOf(p).Documents() {
		page := r.Prose()
		for at := range list.Keywords().In(page.Doc.File.Text) {
			sentences := []*prose.Sentence{page.SentenceAt(at)}
			if sentences[0].Block == markdown.None {
				sentences = prose.SplitIn(page.Doc.File.Text, page.Doc.File.LineAt(at))
			}
			for _, s := range sentences {
				if s.Span.Contains(at) && list.In(s.Words()) && s.MoodAt(at, prose.NotToDo|prose.Denial).Mood == prose.Order {
					return true
				}
			}
		}
	}
	return false
}

func checkEffects(p *rule.Pass) {
	owned := map[program.Change]bool{}
	claimOf := sync.OnceValues(func() (source.Span, bool) { return readOnlyClaim(p.Skill) })
	for _, s := range toolsOf(p) {
		for _, kind := range changes {
			var marks []program.Mark
			for _, effect := range s.Program().Effects {
				if effect.Change == kind.change {
					marks = append(marks, effect.Mark)
				}
			}
			if len(marks) == 0 || !p.Skill.Reached(s.Resource) {
				continue
			}
			claim, denied := claimOf()
			words, what := kind.words, effectUntold
			if denied {
				words, what = kind.plain, effectDenied
			}
			if _, known := owned[kind.change]; !known {
				owned[kind.change] = affirms(p, words)
			}
			if owned[kind.change] {
				continue
			}
			f := inScript(s, marks, what.Of(message.Raw(s.Name), kind.does, some(namesOf(marks))))
			if denied {
				f.Related = append(f.Related, finding.Related{Location: finding.At(p.Skill.File, claim), Message: claimedHere})
			}
			plain := slices.ContainsFunc(marks, func(mark program.Mark) bool { return isPlain(kind.change, s.File().Slice(mark.Span)) })
			report(p, f.Advise(describeEffect, ""), kind.guess && !denied && !plain)
			break
		}
	}
}
