package structure

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var optionKeys = config.Option{
	Name: "keys", Type: config.ListOption,
	Doc: message.Fixed("the front-matter keys that every skill must have; a dot leads into a mapping, as in metadata.owner", "每个技能必须具有的 front matter 键；点号表示进入下一级映射，如 metadata.owner"),
}

const ownerConfig = "version: 1\nrules:\n  keys-required:\n    keys: [metadata.owner]\n"

var keysRequired = &rule.Rule{
	ID: "keys-required", Family: rule.Structure, Severity: finding.Off,
	Traits: rule.Packaging | rule.SkillsOnly, Needs: rule.FrontMatter, Options: []config.Option{optionKeys},
	Summary: message.Fixed("The front matter lacks a key that this repository requires", "front matter 缺少本仓库要求的键"),
	Why:     message.Fixed("Catalogues and release tooling that read the key skip or mislabel a skill without it.", "依赖该键的目录和发布工具会跳过缺少它的技能，或将其标错。"),
	Details: message.Fixed("It does nothing until the config lists keys, which also switches it on. A key with an empty value counts as missing.",
		"只有在配置中列出键之后才会生效，列出键同时也会启用此规则。值为空的键视为缺失。"),
	Bad: example("Multiply each amount.\n", "/.triggerlint.yml", ownerConfig),
	Good: rule.Example{".triggerlint.yml": ownerConfig, "skills/recipe-scale/SKILL.md": "---\nname: recipe-scale\n" +
		"description: Scales a recipe. Use when the user asks to halve or double one.\nmetadata:\n  owner: kitchen\n---\nMultiply each amount.\n"},
	Check: checkKeys,
}

var (
	msgKeyMissing = message.New("the front matter has no {0}, which this repository requires", "front matter 缺少本仓库要求的 {0}")
	msgAddKey     = message.Fixed("Add it to the front matter, with its value:", "请将其连同取值一起加入 front matter：")
)

func checkKeys(pass *rule.Pass) {
	s := pass.Skill
	for _, key := range slices.Compact(slices.Sorted(slices.Values(pass.Option(optionKeys).List))) {
		if hasValue(s.Front.Fields, key) {
			continue
		}
		var lines []string
		for depth, part := range strings.Split(key, ".") {
			lines = append(lines, strings.Repeat("  ", depth)+part+":")
		}
		f := finding.New(s.File, s.Front.Open, msgKeyMissing.With(key)).Advise(msgAddKey, strings.Join(lines, "\n")+" <value>")
		f.Key = key
		pass.Report(f)
	}
}

func hasValue(mapping *yamltree.Node, key string) bool {
	if node := mapping.Get(key); node != nil {
		return len(node.Items) > 0 || len(node.Pairs) > 0 || node.Kind != yamltree.Null && strings.TrimSpace(node.Value) != ""
	}
	outer, inner, nested := strings.Cut(key, ".")
	return nested && hasValue(mapping.Get(outer), inner)
}
