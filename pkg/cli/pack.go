package cli

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/pack"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	aboutPack   = message.Fixed("Write a skill as a reproducible zip, unless it has a blocker or an unreleased hold", "将技能打包为可复现的 zip；存在阻断或未放行的挂起时拒绝打包")
	helpPackTo  = message.Fixed("the zip `file` to write (default: NAME.zip)", "要写入的 zip `文件`（默认为 NAME.zip）")
	errPackOne  = message.New("pack takes one skill's folder, and {0} holds {1}", "pack 只接受一个技能的文件夹，而 {0} 包含 {1} 个")
	saidRefused = message.Fixed("Nothing was packed.", "未打包任何内容。")
	saidPacked  = message.New("Wrote {0} with {1} {1|file|files}.", "已写入 {0}，包含 {1} 个文件。")
	warnOutside = message.New("warning: the skill uses {0} from outside its folder, which the zip does not hold", "警告：该技能使用了其文件夹之外的 {0}，zip 中不包含这些文件")
	warnTooBig  = message.Fixed("warning: the Claude API takes at most 30 MB unpacked", "警告：Claude API 最多接受解压后 30 MB 的内容")
	warnUpload  = message.New("warning: {0}:{1}: {2}", "警告：{0}:{1}：{2}")
)

func (a *app) packCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pack SKILL", Short: a.say(aboutPack), Args: a.between(1, 1)}
	req, file := a.newRequest(), ""
	a.settingFlags(cmd, req)
	cmd.Flags().Var(nonEmpty(&req.Trust), "trust", a.say(helpTrust))
	cmd.Flags().VarP(nonEmpty(&file), "output", "o", a.say(helpPackTo))
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		w, err := a.open(req, paths)
		if err != nil {
			return err
		}
		defer w.Close()
		if len(w.Scope.Checked) != 1 || req.Stdin != nil {
			return errPackOne.Of(message.Raw(paths[0]), message.Int(len(w.Scope.Checked))).Err()
		}
		return a.pack(w, file)
	}
	return cmd
}

func (a *app) pack(w *workspace.Workspace, file string) error {
	opened := w.Scope.Checked[0].Open()
	result, err := engine.Check(w, rules.All, engine.Options{})
	if err != nil {
		return err
	}
	if result.Verdict == finding.Blocked {
		err := a.emit("", func(to io.Writer) error { return text.Write(to, result, a.textOptions(&output{})) })
		a.warn(saidRefused)
		return cmp.Or(err, errFailed)
	}
	folder, err := pack.Folder(opened)
	if err != nil {
		return err
	}
	file = cmp.Or(file, folder+".zip")
	self, _ := w.Relative(file) // Outside the repository it is none of the skill's files.
	archive, err := pack.Build(opened, self)
	if err != nil {
		return err
	}
	if err := a.warnOfUpload(w, archive); err != nil {
		return err
	}
	if err := a.writeFile(file, archive.Zip); err != nil {
		return err
	}
	return a.tell(saidPacked.Of(message.Raw(file), message.Int(archive.Files)))
}

// warnOfUpload tells what would go wrong once the zip is uploaded, which the skill's own hosts may not mind.
func (a *app) warnOfUpload(w *workspace.Workspace, archive *pack.Archive) error {
	if len(archive.Outside) > 0 {
		a.warn(warnOutside.Of(message.Names(archive.Outside)))
	}
	if archive.Size > pack.UploadLimit {
		a.warn(warnTooBig)
	}
	uploaded := *w
	uploaded.Config = new(*w.Config)
	uploaded.Config.Flags.Hosts = config.Hosts{"claude-api"}
	again, err := uploaded.With(nil)
	if err != nil {
		return err
	}
	loading := slices.DeleteFunc(slices.Clone(rules.All), func(r *rule.Rule) bool { return r.Family != rule.Loading })
	result, err := engine.Check(again, loading, engine.Options{Unfiltered: true})
	if err != nil {
		return err
	}
	for _, f := range result.Findings {
		if f.Severity == finding.Blocker {
			a.warn(warnUpload.Of(message.Raw(f.Path), message.Int(f.Start.Line), f.Message))
		}
	}
	return nil
}
