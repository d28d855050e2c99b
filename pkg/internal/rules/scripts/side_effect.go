package scripts

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/script"
	"github.com/triggerlint/triggerlint/pkg/internal/script/program"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

const pruneScript = "import requests\n\nrequests.delete(\"https://example.com/reports/old\", timeout=30)\n"

var sideEffectUndocumented = &rule.Rule{
	ID: "side-effect-undocumented", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder | rule.Body | rule.Wording,
	Summary: message.Fixed("A script deletes or sends something, and the skill does not say so", "脚本会删除或发送内容，技能却没有说明"),
	Why:     message.Fixed("The agent and its user take the step for harmless, and run it without a second look.", "智能体和用户会以为该步骤无害，不加细看就运行。"),
	Details: message.Fixed("It fires on an HTTP DELETE, PUT or PATCH or a git push when no document of the skill has a word for it, or when the skill calls "+
		"itself read-only and never names the change. A POST may be a query and a removed folder may be scratch work, so those are advisories.",
		"当脚本执行 HTTP DELETE、PUT、PATCH 或 git push，而技能的文档对此只字未提，或技能自称只读且从未说明该改动时触发。POST 可能只是查询，被删除的文件夹也可能只是临时目录，因此这两类只给出建议。"),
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

var deleteWords = []string{
	"delet", "remov", "clean", "clear", "prun", "purg", "wipe", "eras", "destroy", "drop", "uninstall", "overwrit", "replac", "reset", "discard", "cancel",
	"revok", "teardown", "tear down", "rm ", "删", "清", "移除", "覆盖", "替换", "卸载", "取消",
}

var sendWords = []string{"push", "publish", "upload", "send", "submit", "post", "sync", "deploy", "推送", "发布", "上传", "发送", "提交", "同步"}

// changes has, for each kind of side effect, its wording, the words that own up to it, and whether it is only a guess.
var changes = []struct {
	change program.Change
	does   message.Text
	words  []string
	guess  bool
}{
	{program.DeletesRemote, message.Fixed("deletes something on a server", "删除服务器上的内容"), deleteWords, false},
	{program.Updates, message.Fixed("changes something on a server", "修改服务器上的内容"), append([]string{"updat", "creat", "edit", "更新", "创建", "编辑"}, sendWords...), false},
	{program.DeletesFiles, message.Fixed("deletes a folder", "删除文件夹"), deleteWords, true},
	{program.Posts, message.Fixed("sends data to a server", "向服务器发送数据"), append([]string{"api", "http", "request", "query", "server", "接口", "请求"}, sendWords...), true},
}

// readOnlyClaim returns where the entry file says that the whole skill changes nothing.
func readOnlyClaim(file *source.File) (source.Span, bool) {
	for _, claim := range []string{"skill is read-only", "skill is strictly read-only", "scripts are read-only", "description: Read-only", "read-only skill", "This is read-only", "技能是只读", "技能为只读"} {
		if at := strings.Index(file.Text, claim); at >= 0 {
			return source.Span{Start: at, End: at + len(claim)}, true
		}
	}
	return source.Span{}, false
}

// affirms reports whether text has one of the words in a sentence that does not deny it.
func affirms(text string, words []string) bool {
	const reach = 80
	for _, word := range words {
		for from := 0; ; {
			at := strings.Index(text[from:], word)
			if at < 0 {
				break
			}
			at += from
			before := text[max(at-reach, 0):at]
			if before = before[strings.LastIndexAny(before, ".\n。")+1:]; !containsAny(before, "never", "not ", "n't", "no ", "without", "不") {
				return true
			}
			from = at + len(word)
		}
	}
	return false
}

func checkEffects(p *rule.Pass) {
	owned := map[program.Change]bool{}
	for _, s := range toolsOf(p) {
		for _, kind := range changes {
			var marks []program.Mark
			for _, effect := range s.Program().Effects {
				if effect.Change == kind.change {
					marks = append(marks, effect.Mark)
				}
			}
			if _, known := owned[kind.change]; !known && len(marks) > 0 {
				owned[kind.change] = affirms(proseOf(p), kind.words)
			}
			if len(marks) > 0 && !owned[kind.change] && p.Skill.Reached(s.Resource) {
				report(p, untold(p.Skill.File, s, marks, kind.does).Advise(describeEffect, ""), kind.guess)
				break
			}
		}
	}
}

func untold(entry *source.File, s *script.Script, marks []program.Mark, does message.Text) finding.Finding {
	claim, denied := readOnlyClaim(entry)
	if !denied {
		return inScript(s, marks, effectUntold.Of(message.Raw(s.Name), does, some(namesOf(marks))))
	}
	f := inScript(s, marks, effectDenied.Of(message.Raw(s.Name), does, some(namesOf(marks))))
	f.Related = append(f.Related, finding.Related{Location: finding.At(entry, claim), Message: claimedHere})
	return f
}
