package loading

import (
	"runtime"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

var scriptNotExecutable = &rule.Rule{
	ID: "script-not-executable", Family: rule.Loading, Severity: finding.Major, Needs: rule.Body | rule.Folder,
	Summary: message.Fixed("A script is run directly, but lacks its execute bit", "脚本被直接运行，却没有可执行权限"),
	Why:     message.Fixed("The skill loads, and the command then fails with \"Permission denied\".", "技能可以加载，但该命令会因“Permission denied”而失败。"),
	Details: message.Fixed("Fires on a command whose program is one of the skill's files. A call through an interpreter is fine, and so is a skill that says to chmod it. "+
		"On Windows, whose files have no such bit, it is UNKNOWN.",
		"命令的程序本身是技能的某个文件时触发。通过解释器调用，或技能说明了要先 chmod 的不会触发。Windows 上的文件没有该权限位，因此为 UNKNOWN。"),
	Bad:   scriptExample("./scripts/columns.sh export.csv"),
	Good:  scriptExample("sh scripts/columns.sh export.csv"),
	Check: checkExecutable,
}

func scriptExample(command string) rule.Example {
	return rule.Example{samplePath: sample(sampleFields) + "\n```sh\n" + command + "\n```\n", "skills/csv-columns/scripts/columns.sh": "#!/bin/sh\nhead -n 1 \"$1\"\n"}
}

var (
	msgNotExecutable  = message.New("{0} is run directly but is not executable, so the command fails with \"Permission denied\"", "{0} 被直接运行却没有可执行权限，因此命令会因“Permission denied”而失败")
	msgNoneExecutable = message.Fixed("scripts that are run directly are not executable, so they fail with \"Permission denied\"", "被直接运行的脚本没有可执行权限，因此会因“Permission denied”而失败")
	nextExecutable    = message.Fixed("Call it through its interpreter, or commit the execute bit:", "请通过解释器调用它，或提交可执行权限：")
	nextAllExecutable = message.Fixed("Give each \"chmod +x\" and commit that, or call them through their interpreters.", "对每个脚本执行“chmod +x”并提交，或通过解释器调用它们。")
	lacksModes        = message.Fixed("files have no execute bit on Windows", "Windows 上的文件没有可执行权限位")
)

func checkExecutable(pass *rule.Pass) {
	for _, r := range pass.Skill.Invoked()[1:] {
		if r.Target.Kind != snapshot.File || r.Target.Entry.Mode == snapshot.Executable || slices.Contains([]string{".ps1", ".bat", ".cmd", ".sql"}, r.Ext()) {
			continue
		}
		at := slices.IndexFunc(r.Invocations(), isDirectCall)
		if at < 0 || saysToChmod(pass.Skill) {
			continue
		}
		if runtime.GOOS == "windows" {
			pass.Unknown(lacksModes)
			return
		}
		call := r.Invocations()[at]
		file, _ := call.From.Text() // It was read, to find the call.
		f := finding.New(file, call.Span, msgNotExecutable.With(r.Target.Path)).Advise(nextExecutable, "chmod +x "+source.ShellWord(r.Target.Path))
		f.Key = strings.TrimPrefix(r.Path, pass.Skill.Dir()+"/")
		pass.Report(f.CausedBy("mode", msgNoneExecutable, nextAllExecutable))
	}
}

// isDirectCall reports whether a file is the program of a command that is meant to be typed as it stands. A path
// in inline code often only names a script, even with arguments, so there it must start from a stated folder, and
// have arguments or follow a word such as "run".
func isDirectCall(call skill.Invocation) bool {
	if lead, isHook := hookLead(call); isHook {
		return !strings.Contains(lead, " ")
	}
	c := call.Command
	if call.How != skill.Run || c == nil || call.Task != "" || c.Dialect != shell.Posix || !c.Program.Span.Contains(call.Span.End-1) {
		return false
	}
	if !strings.Contains(c.Program.Text, "/") || len(c.Wrappers) > 0 && !slices.Contains([]string{"sudo", "env", "exec", "timeout", "nohup"}, c.Wrappers[len(c.Wrappers)-1]) {
		return false
	}
	if !call.From.IsPage() {
		return true
	}
	doc := call.From.Prose().Doc
	if code, inline := doc.CodeSpanAt(call.Span.Start); inline || !doc.InCode(call.Span.Start) {
		before, _ := call.From.Prose().SentenceAt(call.Span.Start).Around(call.Span)
		isInjected := inline && strings.HasSuffix(doc.File.Text[:code.Start], "!`")
		return isInjected || strings.IndexByte(".$", c.Program.Text[0]) >= 0 && (len(c.Args) > 0 || lexicon.Runs.Closes(before))
	}
	_, isShell := shell.DialectOf(doc.Blocks[doc.BlockAt(call.Span.Start)].Lang)
	return isShell && doc.Blocks[doc.BlockAt(call.Span.Start)].Lang != "" || len(c.Args) > 0 && strings.IndexByte(".$", c.Program.Text[0]) >= 0
}

// hookLead returns what a hook's command has before the name of a file that it runs.
func hookLead(call skill.Invocation) (string, bool) {
	file, _ := call.From.Text() // It was read, to find the call.
	if call.How != skill.Run || !call.From.IsPage() || call.Span.Start >= skill.Split(file).Body.Start {
		return "", false
	}
	_, lead, isHook := strings.Cut(file.Text[file.LineAt(call.Span.Start).Start:call.Span.Start], "command:")
	return strings.TrimLeft(lead, " "), isHook
}

func saysToChmod(s *skill.Skill) bool {
	return slices.ContainsFunc(s.Invoked(), func(r *skill.Resource) bool {
		file, err := r.Text()
		return err == nil && source.Contains(file.Text, "chmod +x", "chmod u+x", "chmod 755")
	})
}
