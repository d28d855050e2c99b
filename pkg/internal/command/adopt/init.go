// Package adopt sets triggerlint up in a repository: the init and baseline commands.
package adopt

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/secret"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/base/sshkey"
	"github.com/triggerlint/triggerlint/pkg/internal/command"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/baseline"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
)

var (
	saidFound    = message.New("Found {0} {0|definition|definitions}, meant for {1}.", "找到 {0} 个定义，目标宿主为 {1}。")
	saidCreated  = message.New("Wrote {0}.", "已写入 {0}。")
	saidKept     = message.New("Left {0} as it is.", "{0} 已存在，保持不变。")
	saidAdd      = message.Fixed("Add these lines to it, unless it has them:", "如其中尚无以下内容，请手动添加：")
	saidRecorded = message.New("It holds today's {0} {0|finding|findings}, so only new ones fail. `triggerlint check --no-ignores` shows them.", "其中记录了当前的 {0} 项问题，之后只有新问题会导致失败。可用 `triggerlint check --no-ignores` 查看。")
	saidRefresh  = message.Fixed("`triggerlint baseline` brings it up to date.", "可用 `triggerlint baseline` 更新它。")
	saidNeeds    = message.New("{0} held {0|skill needs|skills need} a person, since no baseline clears a hold:", "有 {0} 个被挂起的技能需要人工处理，因为基线不能解除挂起：")
	saidHeldAt   = message.New("  {0} ({1}), first at {2}:{3}", "  {0}（{1}），首见于 {2}:{3}")
	saidHeldHelp = message.Fixed("Each fails when it is next changed, and in any full check. Add the gate that `triggerlint check PATH` offers, or sign a release with `triggerlint hold release`.", "它们会在下次变更时以及每次全量检查中导致失败。请添加 `triggerlint check PATH` 给出的确认关卡，或用 `triggerlint hold release` 签署放行。")
	saidUnread   = message.New("{0} must be fixed, since no baseline clears it: {1}", "{0} 必须修复，因为基线不能解除该问题：{1}")
)

// Setup holds the flags of init.
type Setup struct {
	Request        workspace.Request
	Pin            Pin
	Workflow, Hook bool
	Signers        []string
	// said gathers what to tell, so that nothing is said of a file that was not written.
	said    []message.Text
	written []string
}

// Run writes the files that the repository lacks.
func (s *Setup) Run(env *command.Env) error {
	w, err := workspace.Open(s.Request)
	if err != nil {
		return err
	}
	defer w.Close()
	err = s.write(env, w)
	return cmp.Or(err, env.Tell(s.said...))
}

func (s *Setup) write(env *command.Env, w *workspace.Workspace) error {
	signers, err := signerLines(s.Signers)
	if err != nil {
		return err
	}
	settings := Config(w.Registry, w.Request.Flags, env.Lang)
	if w.Config.Path != "" { // The baseline must suit the config that stays, not flags that later runs will lack.
		w.Config.Flags = config.Flags{}
		if w, err = w.With(nil); err != nil {
			return err
		}
	}
	recording, err := engine.Record(w, rules.All, baseline.Update{})
	if err != nil {
		return err
	}
	s.said = append(s.said, saidFound.Of(message.Int(len(w.Registry.Definitions)), message.Names(Hosts(w.Registry))))
	for _, file := range []struct {
		wanted         bool
		name, content  string
		ifNew, ifThere []message.Text
	}{
		{true, cmp.Or(w.Config.Path, config.FileNames[0]), settings, nil, nil},
		{true, baseline.Path, secret.Mask(string(recording.Content)), []message.Text{saidRecorded.Of(message.Int(recording.Tally.Added))}, []message.Text{saidRefresh}},
		{s.Workflow, WorkflowPath, Workflow(s.Pin, defaultBranch(w.Repo)), nil, nil},
		{s.Hook, PreCommitPath, "repos:\n" + Stanza(s.Pin), nil, toAdd(Stanza(s.Pin))},
		{signers != "", hold.SignersPath, signers, nil, toAdd(signers)},
	} {
		if !file.wanted {
			continue
		}
		switch err := env.Wrote(safeio.CreateFile(w.Root, file.name, []byte(file.content)), file.name); {
		case err == nil:
			s.written = append(s.written, source.ShellWord(file.name))
			s.announce(saidCreated.With(file.name), file.ifNew)
		case errors.Is(err, fs.ErrExist):
			s.announce(saidKept.With(file.name), file.ifThere)
		default:
			return err
		}
	}
	held := s.listStanding(recording)
	s.listNext(w.Root, held, signers != "", w.Head.Resolve(hold.SignersPath).Exists())
	return nil
}

// announce puts the first of some further texts on the same line.
func (s *Setup) announce(first message.Text, more []message.Text) {
	if len(more) > 0 {
		first, more = message.Sentences(first, more[0]), more[1:]
	}
	s.said = append(append(s.said, first), more...)
}

func toAdd(content string) []message.Text {
	lines := []message.Text{saidAdd}
	for line := range strings.Lines(content) {
		lines = append(lines, message.Raw(strings.TrimSuffix(line, "\n")))
	}
	return lines
}

// signerLines names each signer by the comment of the key.
func signerLines(files []string) (string, error) {
	var lines strings.Builder
	for _, file := range files {
		key, comment, err := sshkey.ReadPublic(file)
		if err != nil {
			return "", err
		}
		lines.WriteString(sshkey.Line(cmp.Or(strings.ReplaceAll(comment, `"`, ""), "maintainer"), key, hold.Namespace) + "\n")
	}
	return lines.String(), nil
}

// listStanding names what no baseline clears, and reports whether a hold is among it.
func (s *Setup) listStanding(recording *engine.Recording) bool {
	var held []message.Text
	for _, t := range recording.Holds {
		if first := t.Operations[0]; !t.Released {
			held = append(held, saidHeldAt.Of(message.Raw(t.Skill), message.Names(t.Kinds), message.Raw(first.Path), message.Int(first.Start.Line)))
		}
	}
	if len(held) > 0 {
		s.said = append(append(append(s.said, saidNeeds.Of(message.Int(len(held)))), held...), saidHeldHelp)
	}
	for _, f := range recording.Standing {
		if f.Severity == finding.Blocker {
			s.said = append(s.said, saidUnread.Of(message.Raw(f.Path), f.Message))
		}
	}
	return len(held) > 0
}
