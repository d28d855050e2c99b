package scripts

import (
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/script"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var flagRequiredMissing = &rule.Rule{
	ID: "flag-required-missing", Family: rule.Scripts, Severity: finding.Major, Needs: rule.Folder | rule.Body,
	Summary: message.Fixed("A documented call omits a flag that the script requires", "文档中的调用缺少脚本必需的选项"),
	Why:     message.Fixed("The command fails as it is written, and the agent has to guess what is missing.", "照写的命令会失败，智能体只能猜测缺了什么。"),
	Details: message.Fixed("A call with --help, an ellipsis, [options] or an unquoted variable may stand for more words and is skipped. "+
		"In a code span, where commands are often only sketched, it is an advisory unless the word \"Run\" comes just before.",
		"带有 --help、省略号、[options] 或未加引号变量的调用可能代表更多内容，会被跳过。行内代码中的命令常常只是示意，因此只给出建议，除非紧跟在“运行”之后。"),
	Bad:   example(fenced("python scripts/export.py --format json"), "scripts/export.py", exportScript),
	Good:  example(fenced("python scripts/export.py --format json [options]"), "scripts/export.py", exportScript),
	Check: checkRequired,
}

var (
	requiresFlags = message.New("{0} requires {1}, which this call omits", "{0} 需要 {1}，但该调用没有提供")
	addRequired   = message.Fixed("Add it to the call, or give it a default in the script.", "在调用中补上它，或在脚本中给它一个默认值。")
	requiredHere  = message.Fixed("it is required here", "此处将其设为必需")
)

// isOrdered reports whether a code span is a whole command that the agent is told to run.
func isOrdered(call *script.Call) bool {
	before, _ := call.Page.SentenceAt(call.Span.Start).Around(call.Span)
	if len(before) > 0 && before[len(before)-1] == phrase.Break {
		before = before[:len(before)-1]
	}
	start, _ := before.Clause(len(before))
	return !call.Bare && lexicon.Runs.Closes(before) && lexicon.Imperative.Is(before[start:])
}

func checkRequired(p *rule.Pass) {
	told := map[string]bool{}
	for _, inline := range []bool{false, true} {
		for _, call := range scriptsOf(p).Calls() {
			missing := call.Trace().Missing
			if len(missing) == 0 || call.Inline != inline {
				continue
			}
			var names, paste []string
			for _, option := range missing {
				names = append(names, option.Name())
				paste = append(paste, option.Name()+" <"+strings.TrimLeft(option.Name(), "-")+">")
			}
			key := call.Script.Name + " " + strings.Join(names, " ")
			if told[key] {
				continue
			}
			told[key] = true
			f := finding.New(call.Doc.File, call.Span, requiresFlags.Of(message.Raw(call.Script.Name), some(names)))
			f.Key, f.Related = key, []finding.Related{{Location: finding.At(call.Script.File(), missing[0].Span), Message: requiredHere}}
			report(p, f.Advise(addRequired, strings.Join(paste, " ")), inline && !isOrdered(call) || call.Doubtful)
		}
	}
}
