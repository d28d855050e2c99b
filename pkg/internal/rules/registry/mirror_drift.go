package registry

import (
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var mirrorDrift = &rule.Rule{
	ID: "mirror-drift", Family: rule.Registry, Severity: finding.Minor, Traits: rule.SkillsOnly,
	Summary: message.Fixed("Copies of one skill for different hosts no longer agree", "同一技能供不同宿主使用的副本已不一致"),
	Why:     message.Fixed("A change made to one copy reaches only some of the skill's users.", "只改动一个副本，改动就只能惠及部分用户。"),
	Details: message.Fixed("Compares the description, the body, and the Markdown files and scripts that both have, for skills with one name and a like description in different hosts' folders, or in and out of a plugin. "+
		"Other front matter, white space, line wrapping and paragraphs that name a host are expected to differ.",
		"对于名称相同、描述相近且位于不同宿主文件夹（或分别位于插件内外）的技能，比较其描述、正文以及双方都有的 Markdown 文件和脚本。其他 front matter、空白、换行以及提到宿主的段落允许不同。"),
	Bad:   rule.Example{".claude/skills/cron/SKILL.md": sample("cron", "Explain each field, in UTC."), ".codex/skills/cron/SKILL.md": sample("cron", "Explain each field.")},
	Good:  rule.Example{".claude/skills/cron/SKILL.md": sample("cron", "Claude explains each field."), ".codex/skills/cron/SKILL.md": sample("cron", "Codex explains each field.")},
	Check: checkDrift,
}

var (
	msgDriftDescription = message.New("the description differs from that of the mirror {0}", "描述与镜像 {0} 的不同")
	msgDriftText        = message.New("the mirror {0} lacks this text", "镜像 {0} 中没有这段文本")
	msgDriftLacks       = message.New("this copy lacks text that the mirror {0} has", "此副本缺少镜像 {0} 中的文本")
	msgAllDrifted       = message.New("skills in {0} differ from their mirrors in {1}", "{0} 中的技能与其在 {1} 中的镜像不一致")
	nextSyncAll         = message.Fixed("Copy them again from their source, or make one side symlinks to the other.", "从源头重新复制它们，或把一侧改为指向另一侧的符号链接。")
	msgMirror           = message.Fixed("the mirror", "镜像")
	nextSync            = message.Fixed("Bring the copies back in line, or make one a symlink to the other; this shows how they differ:", "让各副本重新一致，或把其中一个改为指向另一个的符号链接；以下命令可显示差异：")
)

// original returns the definition that the mirrors of a skill are compared with: the first that is in no host's
// folder, or else the first.
func original(named []*registry.Definition, d *registry.Definition) *registry.Definition {
	var first *registry.Definition
	for _, other := range named[:min(len(named), maxRivals)] {
		if other != d && (!registry.Mirrored(d, other) || !alike(d, other)) {
			continue
		}
		if other.HostFolder() == "" {
			return other
		}
		if first == nil {
			first = other
		}
	}
	return first
}

func checkDrift(pass *rule.Pass) {
	d, named := pass.Def, pass.Registry.Named(pass.Def.Name)
	if len(named) < 2 {
		return
	}
	own := original(named, d)
	for _, other := range named[:min(len(named), maxRivals)] {
		isCandidate := other != d && pass.Scope.Reports(d, other) && other.Readable && !other.SafetyOnly
		if !isCandidate || !registry.Mirrored(d, other) || own != other && original(named, other) != d {
			continue
		}
		if path.Base(other.Real) != path.Base(d.Real) {
			continue // One is a symlink to a command or an agent of the same name, and so is no copy.
		}
		if slices.ContainsFunc(clashes(pass.Run)[d], func(c clash) bool { return c.other.def == other }) {
			continue // name-duplicate has this pair.
		}
		if f, drifted := compare(pass.Skill, other.Open()); drifted {
			here, there := path.Dir(pass.At.Dir()), path.Dir(other.Dir())
			f = f.CausedBy(min(here, there)+" "+max(here, there), msgAllDrifted.With(here, there), nextSyncAll)
			f.Key = other.Path
			pass.Report(f.Advise(nextSync, "git diff --no-index "+source.ShellWord(other.Dir())+" "+source.ShellWord(pass.At.Dir())))
		}
	}
}

// compare returns the first difference that matters.
func compare(own, other *skill.Skill) (finding.Finding, bool) {
	ours, theirs := own.Field("description"), other.Field("description")
	if ours != nil && theirs != nil && squeeze(ours.Text()) != squeeze(theirs.Text()) && !namesHost(ours.Text()+theirs.Text()) {
		f := finding.New(own.File, ours.Span, msgDriftDescription.With(other.Path))
		f.Related = []finding.Related{{Location: finding.At(other.File, theirs.Span), Message: msgMirror}}
		return f, true
	}
	if f, drifted := compareText(own.File, other.File, own.Body, other.Body); drifted {
		return f, true
	}
	for _, r := range own.Files() {
		if r.External || r == own.Entry || !r.IsMarkdown() && !r.IsScript() {
			continue
		}
		twin := other.Resource(path.Join(other.Dir(), snapshot.Relative(r.Path, own.Dir())))
		if twin == nil {
			continue
		}
		a, errA := r.Text()
		b, errB := twin.Text()
		if errA != nil || errB != nil || a.Text == "" || b.Text == "" {
			continue
		}
		if f, drifted := compareText(a, b, a.All(), b.All()); drifted {
			return f, true
		}
	}
	return finding.Finding{}, false
}

func compareText(own, other *source.File, ours, theirs source.Span) (finding.Finding, bool) {
	if own.Slice(ours) == other.Slice(theirs) {
		return finding.Finding{}, false
	}
	a, b := paragraphs(own, ours), paragraphs(other, theirs)
	extra, hasExtra := firstUnmatched(own, a, b, other.Slice(theirs))
	lacking, lacks := firstUnmatched(other, b, a, own.Slice(ours))
	if !hasExtra && !lacks {
		return finding.Finding{}, false
	}
	f := finding.New(own, own.LineAt(0), msgDriftLacks.With(other.Path))
	if hasExtra {
		f = finding.New(own, extra, msgDriftText.With(other.Path))
	}
	if !lacks {
		lacking = other.LineAt(0)
	}
	f.Related = []finding.Related{{Location: finding.At(other, lacking), Message: msgMirror}}
	return f, true
}

// paragraph is a run of lines between blank ones.
type paragraph struct {
	span source.Span
	text string
}

func paragraphs(file *source.File, within source.Span) []paragraph {
	var found []paragraph
	at := within.Start
	for text := range strings.SplitSeq(file.Slice(within), "\n\n") {
		if squeezed := squeeze(text); squeezed != "" {
			found = append(found, paragraph{source.Span{Start: at, End: at + len(text)}, squeezed})
		}
		at += len(text) + len("\n\n")
	}
	return found
}

// firstUnmatched returns the first line that only one side has. Where the other side has paragraphs of its own about
// a host, as many of this side's are taken for their counterparts.
func firstUnmatched(file *source.File, own, other []paragraph, otherText string) (source.Span, bool) {
	set := func(all []paragraph) map[string]bool {
		texts := make(map[string]bool, len(all))
		for _, p := range all {
			texts[p.text] = true
		}
		return texts
	}
	ours, theirs, adapted := set(own), set(other), 0
	for _, p := range other {
		if !ours[p.text] && namesHost(p.text) {
			adapted++
		}
	}
	var lines map[string]bool
	for _, p := range own {
		if theirs[p.text] {
			continue
		}
		if adapted--; adapted >= 0 || namesHost(p.text) {
			continue
		}
		if lines == nil {
			lines = map[string]bool{}
			for line := range strings.SplitSeq(otherText, "\n") {
				lines[squeeze(line)] = true
			}
		}
		for span, line := range file.Lines(p.span) {
			if text := squeeze(line); text != "" && !lines[text] {
				return file.Trim(span), true
			}
		}
	}
	return source.Span{}, false
}

// squeeze evens out white space, and drops the escape that only Claude Code needs.
func squeeze(text string) string {
	return source.OneLine(strings.ReplaceAll(text, `\$`, "$"))
}

func namesHost(text string) bool {
	text = strings.ToLower(text)
	return source.Contains(text, "claude", "codex", "gemini", "copilot", "cursor", "opencode", "openclaw", "kiro", "windsurf", "/skills/", "$arguments", "askuserquestion")
}
