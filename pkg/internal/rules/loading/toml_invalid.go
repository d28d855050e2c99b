package loading

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var tomlInvalid = &rule.Rule{
	ID: "toml-invalid", Family: rule.Loading, Severity: finding.Blocker, Traits: rule.PerLocation,
	Summary: message.Fixed("A TOML command does not parse, or has no prompt", "TOML 命令无法解析，或没有 prompt"),
	Why:     message.Fixed("Gemini CLI skips the command.", "Gemini CLI 会跳过该命令。"),
	Details: message.Fixed("Also fires on a byte order mark, and on a prompt or description that is not text. A Codex subagent that does not parse is major.",
		"带字节顺序标记、prompt 或 description 不是文本时也会触发。无法解析的 Codex 子代理为重要问题。"),
	Source: "https://toml.io/en/v1.0.0",
	Bad:    rule.Example{".gemini/commands/totals.toml": "prompt = \"\"\"\nAdd up each \\d+ in the export.\n\"\"\"\n"},
	Good:   rule.Example{".gemini/commands/totals.toml": "prompt = '''\nAdd up each \\d+ in the export.\n'''\n"},
	Check:  checkTOML,
}

var (
	msgNotTOML    = message.New("the file is not valid TOML: {0}", "文件不是有效的 TOML：{0}")
	nextValidTOML = message.Fixed("Correct it. Between ''' marks, backslashes and quotes need no escape.", "请更正它。写在 ''' 之间的反斜杠和引号无需转义。")
)

func checkTOML(pass *rule.Pass) {
	s, shape := pass.Skill, hosts.TOMLCommand.For(hosts.GeminiCLI)
	if !skill.IsTOML(s.Path) || s.Err != nil {
		return
	}
	var faults []finding.Finding
	switch {
	case s.Front.Err != nil:
		faults = append(faults, finding.New(s.File, s.Front.Err.Span, msgNotTOML.Of(s.Front.Err.Text)).Advise(nextValidTOML, ""))
	case s.Kind != skill.KindCommand:
	case s.File.BOM:
		faults = append(faults, withoutBOM(s.File))
	default:
		for _, m := range misfits(s.File, s.Front.Fields, s.File.LineAt(0), shape) {
			faults = append(faults, m.Finding)
		}
	}
	for _, f := range faults {
		if s.Kind == skill.KindCommand {
			onHost(*shape).report(pass, f)
		} else {
			pass.Report(f.As(finding.Major))
		}
	}
}
