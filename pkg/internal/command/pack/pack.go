// Package pack writes a skill's folder as a zip that is the same, byte for byte, whenever its files are.
package pack

import (
	"cmp"
	"io"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/report/text"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	errPackOne  = message.New("pack takes one skill's folder, and {0} holds {1}", "pack 只接受一个技能的文件夹，而 {0} 包含 {1} 个")
	saidRefused = message.Fixed("Nothing was packed.", "未打包任何内容。")
	saidPacked  = message.New("Wrote {0} with {1} {1|file|files}.", "已写入 {0}，包含 {1} 个文件。")
	warnOutside = message.New("warning: the skill uses {0} from outside its folder, which the zip does not hold", "警告：该技能使用了其文件夹之外的 {0}，zip 中不包含这些文件")
	warnTooBig  = message.Fixed("warning: the Claude API takes at most 30 MB unpacked", "警告：Claude API 最多接受解压后 30 MB 的内容")
	warnUpload  = message.New("warning: {0}:{1}: {2}", "警告：{0}:{1}：{2}")
)

// Run packs the one skill at a path, unless it is blocked.
func Run(env *command.Env, o *command.Options, path string) error {
	return env.With(o.Request, []string{path}, func(w *workspace.Workspace) error {
		if len(w.Scope.Checked) != 1 || path == "-" {
			return errPackOne.Of(message.Raw(path), message.Int(len(w.Scope.Checked))).Err()
		}
		return pack(env, w, o.Output)
	})
}

func pack(env *command.Env, w *workspace.Workspace, file string) error {
	opened := w.Scope.Checked[0].Open()
	result, err := engine.Check(w, rules.All, engine.Options{})
	if err != nil {
		return err
	}
	if result.Verdict == finding.Blocked {
		err := env.Emit("", func(to io.Writer) error { return text.Write(to, result, env.TextOptions("")) })
		env.Warn(saidRefused)
		return cmp.Or(err, command.ErrFailed)
	}
	folder, err := topFolder(opened)
	if err != nil {
		return err
	}
	file = cmp.Or(file, folder+".zip")
	self, _ := w.Relative(file) // Outside the repository it is none of the skill's files.
	archive, err := build(opened, folder, self)
	if err != nil {
		return err
	}
	if err := warnOfUpload(env, w, archive); err != nil {
		return err
	}
	if err := env.WriteFile(file, archive.Zip); err != nil {
		return err
	}
	return env.Tell(saidPacked.Of(message.Raw(file), message.Int(archive.Files)))
}

// warnOfUpload tells what would go wrong once the zip is uploaded, which the skill's own hosts may not mind.
func warnOfUpload(env *command.Env, w *workspace.Workspace, archive *Archive) error {
	if len(archive.Outside) > 0 {
		env.Warn(warnOutside.Of(message.Names(archive.Outside)))
	}
	if archive.Size > UploadLimit {
		env.Warn(warnTooBig)
	}
	uploaded := *w
	uploaded.Config = new(*w.Config)
	uploaded.Config.Flags.Hosts = config.Hosts{hosts.ClaudeAPI}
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
			env.Warn(warnUpload.Of(message.Raw(f.Path), message.Int(f.Start.Line), f.Message))
		}
	}
	return nil
}
