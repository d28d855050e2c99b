package engine

import (
	"maps"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var (
	scopeAll     = message.Fixed("the whole repository", "整个仓库")
	scopeStdin   = message.Fixed("standard input", "标准输入")
	scopeStaged  = message.Fixed("the staged change", "已暂存的变更")
	scopeChanged = message.New("changes since {0}", "自 {0} 以来的变更")
	scopePaths   = message.New("{0} named {0|path|paths}", "指定的 {0} 个路径")
	scopeShard   = message.New("{0}, shard {1} of {2}", "{0}，第 {1}/{2} 个分片")

	noteSettings = message.New("This change edits {0}. Its lint settings apply now; whatever could clear a hold applies only after it is merged.",
		"此变更修改了 {0}。其中的检查设置立即生效；可能解除挂起的设置须合并后才生效。")
	noteMandatory = message.New("The config's setting for {0} has no effect: that rule cannot be switched off.", "配置中对 {0} 的设置无效：该规则不能关闭。")
	noteInclude   = message.New("Under include in the config, no skill or command matches {0}.", "配置的 include 中，{0} 没有匹配任何技能或命令。")
	noteAside     = message.New("{0} {0|definition was|definitions were} checked for holds only, such as {1}: fixtures, nested steps, archives and the like are not in use as skills. Name a path to check it in full.",
		"有 {0} 个定义仅检查了挂起项，例如 {1}：测试样本、嵌套步骤、归档等并未作为技能使用。指明其路径即可完整检查。")
	noteTrust = message.New("Signers and safety settings could not be read, and no hold needed them: {0}", "无法读取签名者和安全设置，但没有挂起需要它们：{0}")

	unseenSubmodule = message.Fixed("it is a submodule, whose skills are not read", "它是子模块，其中的技能不会被读取")
	unseenRemote    = message.New("{0} {0|plugin is|plugins are} listed from other repositories, which are not read", "列出了 {0} 个来自其他仓库的插件，它们不会被读取")
)

func (c *checker) describeScope() message.Text {
	const shortID = 12
	req, text := &c.run.Request, scopeAll
	switch {
	case req.Stdin != nil:
		text = scopeStdin
	case req.Staged:
		text = scopeStaged
	case req.ExactBase && len(req.Base) >= 40:
		text = scopeChanged.With(req.Base[:shortID])
	case req.Base != "":
		text = scopeChanged.With(req.Base)
	case len(req.Paths) > 0 && !c.run.Scope.IsWhole():
		text = scopePaths.Of(message.Int(len(req.Paths)))
	}
	if shard := c.options.Shard; shard.N > 1 {
		return scopeShard.Of(text, message.Int(shard.K), message.Int(shard.N))
	}
	return text
}

// notes tells reviewers what the findings cannot: that the change edits its own checks, or that a setting is void.
func (c *checker) notes() (notes []message.Text) {
	w := c.run.Workspace
	if change := w.Scope.Change; change != nil {
		var edited []string
		for _, file := range change.Files {
			state := snapshot.Within(file.Path, skill.StateDir) && !snapshot.Within(file.Path, skill.StateDir+"/releases")
			if state || file.Path == w.Config.Path || slices.Contains(config.FileNames, file.Path) {
				edited = append(edited, file.Path)
			}
		}
		if len(edited) > 0 {
			notes = append(notes, noteSettings.Of(message.Names(edited)))
		}
	}
	if void := c.voidSettings(); len(void) > 0 {
		notes = append(notes, noteMandatory.Of(message.Names(void)))
	}
	if stale := w.StaleIncludes(); len(stale) > 0 {
		notes = append(notes, noteInclude.Of(message.Names(stale)))
	}
	if aside := slices.DeleteFunc(slices.Clone(c.mine), func(d registry.Checked) bool { return !d.SafetyOnly }); len(aside) > 0 {
		notes = append(notes, noteAside.Of(message.Int(len(aside)), message.Raw(aside[0].At.Path)))
	}
	if w.TrustErr != nil {
		notes = append(notes, noteTrust.Of(message.FromError(w.TrustErr)))
	}
	return notes
}

func (c *checker) voidSettings() []string {
	void := map[string]bool{}
	for _, override := range append([]config.Override{{Rules: c.run.Config.Rules}}, c.run.Config.Overrides...) {
		for id, setting := range override.Rules {
			if r := c.run.Lookup(id); setting.Severity != 0 && (r.Is(rule.Mandatory) || r.Is(rule.AlwaysOn) && setting.Severity == finding.Off) {
				void[id] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(void))
}

// unseen lists the parts of the repository in scope whose content is elsewhere.
func (c *checker) unseen() (unknowns []finding.Unknown) {
	add := func(path string, reason message.Text) {
		if c.run.Scope.Touches(path) && c.options.Shard.has(path) {
			unknowns = append(unknowns, finding.Unknown{Path: path, Reason: reason})
		}
	}
	for _, path := range c.run.Registry.Submodules {
		add(path, unseenSubmodule)
	}
	remote := map[string]int{}
	for _, entry := range c.run.Registry.Manifests.Remote {
		remote[entry.Manifest]++
	}
	for _, path := range slices.Sorted(maps.Keys(remote)) {
		add(path, unseenRemote.Of(message.Int(remote[path])))
	}
	return unknowns
}
