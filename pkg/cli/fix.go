package cli

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/ci/precommit"
	"github.com/triggerlint/triggerlint/pkg/internal/command/fix/copyreport"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutFix    = message.Fixed("Show the automatic fixes as a diff, or apply them", "以 diff 形式显示自动修复，或直接应用")
	helpWrite   = message.Fixed("apply the fixes (default: only show them)", "应用修复（默认只显示）")
	helpUnsafe  = message.Fixed("also use the fixes that change what an agent reads", "同时使用会改变智能体所读内容的修复")
	helpOnly    = message.Fixed("findings to mend, numbered as in audit: a `list` such as 1,3, or all, or none", "要修复的问题，编号与 audit 一致：如 1,3 的`列表`，或 all、none")
	helpCopy    = message.Fixed("leave each original, and write NAME-SKILL-v2.md with a table of changes", "保留原文件，另写入带修改表的 NAME-SKILL-v2.md")
	helpFixHook = message.Fixed("take the scope from pre-commit, leave advisories alone, and do not fail", "从 pre-commit 获取范围，不处理建议，也不返回失败")

	errFixStdin = message.Fixed("standard input cannot be written to: use --copy", "无法写入标准输入：请使用 --copy")
	saidCopied  = message.New("Wrote {0}; {1} is unchanged.", "已写入 {0}；{1} 保持不变。")
)

type fixRun struct {
	engine.MendOptions
	out                   *output
	write, copies, inHook bool
}

func (a *app) fixCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "fix [PATH...]", Short: a.say(aboutFix)}
	req, run, flags := a.newRequest(), &fixRun{out: a.outputFlags(cmd, "text", "json")}, cmd.Flags()
	a.settingFlags(cmd, req)
	flags.Var(nonEmpty(&req.Base), "base", a.say(helpBase))
	flags.BoolVar(&run.write, "write", false, a.say(helpWrite))
	flags.BoolVar(&run.Unsafe, "unsafe", false, a.say(helpUnsafe))
	flags.Var(parsed(run.Only.Set), "only", a.say(helpOnly))
	flags.BoolVar(&run.copies, "copy", false, a.say(helpCopy))
	flags.BoolVar(&run.Unfiltered, "no-ignores", false, a.say(helpNoIgnores))
	flags.BoolVar(&run.inHook, "hook", false, a.say(helpFixHook))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		if run.write && !run.copies && slices.Contains(paths, "-") {
			return errFixStdin.Err()
		}
		if run.EntryOnly = run.copies; run.inHook {
			var err error
			if paths, err = hookScope(*req); err != nil || len(paths) == 0 {
				return err
			}
			run.Floor = finding.Minor
		}
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		return a.fix(w, run)
	}
	return cmd
}

func (a *app) fix(w *workspace.Workspace, run *fixRun) error {
	outcome, err := engine.Mend(w, rules.All, run.MendOptions)
	if err != nil {
		return err
	}
	if run.copies {
		return a.writeCopies(w, outcome, run)
	}
	if run.write {
		if err := a.wrote(outcome.Write(w.Root), jsonreport.Map(outcome.Files, func(f fix.File) string { return f.Path })...); err != nil {
			return err
		}
	}
	if err := a.reportFixes(outcome, run); err != nil || !run.write || run.inHook || !outcome.After.Failed {
		return err
	}
	return errFailed
}

func (a *app) reportFixes(outcome *fix.Outcome, run *fixRun) error {
	return a.emit(run.out.file, func(to io.Writer) error {
		if run.out.format == "json" {
			return jsonreport.WriteFixes(to, outcome, run.write && !run.copies, a.lang)
		}
		return text.WriteFixes(to, outcome, run.write, a.textOptions(run.out))
	})
}

// writeCopies saves each mended entry file in the working folder, where nothing is overwritten.
func (a *app) writeCopies(w *workspace.Workspace, outcome *fix.Outcome, run *fixRun) error {
	var said []message.Text
	for _, c := range w.Scope.Checked {
		if i := slices.IndexFunc(outcome.Files, func(f fix.File) bool { return f.Path == c.At.Real }); i >= 0 {
			name := copyreport.Name(cmp.Or(c.Name, "skill"))
			if err := a.wrote(safeio.CreateFile(a.dir, name, []byte(copyreport.Render(outcome.Files[i], outcome.Steps, a.lang))), name); err != nil {
				return err
			}
			said = append(said, saidCopied.With(name, c.At.Path))
		}
	}
	if len(said) == 0 || run.out.format == "json" {
		return a.reportFixes(outcome, run)
	}
	return a.tell(said...)
}

// hookScope returns the definitions that the gate's hook would check, as paths in the work tree, where fixes go.
func hookScope(req workspace.Request) ([]string, error) {
	precommit.Scope(&req)
	w, err := workspace.Open(req)
	if err != nil {
		return nil, err
	}
	defer w.Close()
	var paths []string
	for _, c := range w.Scope.Checked {
		full := filepath.Join(w.Root, filepath.FromSlash(c.At.Path))
		if _, err := os.Lstat(full); err == nil {
			paths = append(paths, full)
		}
	}
	return paths, nil
}
