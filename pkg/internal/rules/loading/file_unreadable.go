package loading

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/yamltree"
)

var fileUnreadable = &rule.Rule{
	ID: "file-unreadable", Family: rule.Loading, Severity: finding.Blocker, Traits: rule.Mandatory | rule.Fixable,
	Summary: message.Fixed("A file of the skill cannot be read", "技能的某个文件无法读取"),
	Why: message.Fixed("A file that was not read may hide a hold, so no setting switches this rule off. Only a signed release clears it.",
		"未读取的文件可能藏有挂起项，因此任何设置都无法关闭该规则，只有签名放行能解除它。"),
	Details: message.Fixed("Fires on an entry file that is not UTF-8, and on a file that the skill follows or runs which is a Git LFS pointer or a compiled program, or is past a limit on size or nesting. "+
		"It also fires on a pipe or device, on a symlink that cannot be followed, and on a name that is not UTF-8. Other files may have any encoding.",
		"入口文件不是 UTF-8，或技能遵循、运行的文件是 Git LFS 指针、已编译程序或超出大小、嵌套上限时触发；遇到管道、设备、无法跟随的符号链接或非 UTF-8 的文件名时也会触发。其他文件可以使用任何编码。"),
	Bad:   rule.Example{samplePath: sample(sampleFields) + "\nFollow [the notes](notes.md).\n", "skills/csv-columns/notes.md": strings.Repeat("> ", 41) + "Too deep.\n"},
	Good:  rule.Example{samplePath: sample(sampleFields) + "\nFollow [the notes](notes.md).\n", "skills/csv-columns/notes.md": "> > A quoted reply.\n"},
	Check: checkReadable,
}

var (
	msgEntryUnread = message.New("{0}, so hosts cannot load it and it was not checked", "{0}，因此宿主无法加载它，它也未被检查")
	msgUnread      = message.New("{0}, so it was not checked", "{0}，因此它未被检查")
	msgPointer     = message.Fixed("a Git LFS pointer stands in place of its content", "其内容被 Git LFS 指针取代")
	msgUnscanned   = message.New("{0} is too large to be searched for credentials", "{0} 过大，无法在其中搜索凭据")
	msgCompiled    = message.Fixed("the skill runs this compiled program, so what it does was not checked", "技能会运行这个已编译程序，因此未检查其行为")
	msgNoText      = message.New("{0} is used, but holds no text, so it was not checked", "{0} 会被使用，但其中没有文本，因此未被检查")
	msgEncoding    = message.New("{0} is in an encoding other than UTF-8, so its commands were checked and its sentences were not", "{0} 的编码不是 UTF-8，因此只检查了其中的命令，未检查其中的语句")
	msgPartly      = message.New("{0} is run, but is in a language of which only common calls are known, so it was checked in part", "{0} 会被运行，但其语言只有常见调用可被识别，因此只检查了一部分")
	msgUnmounted   = message.New("{0} may be run, but is in a submodule that was not read, so what it does was not checked; copy it into this repository to have it checked", "{0} 可能会被运行，但它位于未读取的子模块中，因此未检查其行为；将它复制到本仓库即可接受检查")
	msgBadName     = message.Fixed("the file's name is not valid UTF-8, so it differs between systems", "文件名不是有效的 UTF-8，在不同系统上会不一致")
	msgNowhere     = message.Fixed("it is a symlink to a file that is missing or ignored by git", "它是符号链接，指向的文件不存在或被 git 忽略")

	nextUTF8    = message.Fixed("Save the file as UTF-8.", "将文件保存为 UTF-8。")
	nextShrink  = message.Fixed("Split or simplify it, or move it out of the skill.", "将其拆分或简化，或移出该技能。")
	nextRegular = message.Fixed("Put a regular file here, or a symlink to one in this repository.", "在此放置普通文件，或指向本仓库内普通文件的符号链接。")
	nextUntrack = message.Fixed("Keep it in git itself: take it out of Git LFS in .gitattributes, then run \"git add --renormalize\" on it. Or fetch it before the check, with \"git lfs pull\" or \"lfs: true\" on actions/checkout.",
		"请把它直接存入 git：在 .gitattributes 中将其移出 Git LFS，再对它运行“git add --renormalize”。或者在检查前用“git lfs pull”或 actions/checkout 的“lfs: true”取回其内容。")
	nextRelease = message.New("{0} If it must stay as it is, a signer can clear this with \"triggerlint hold release\".", "{0}若必须保持原样，签名者可用“triggerlint hold release”解除此项。")
	nextSource  = message.Fixed("Run a script in its place.", "请改为运行脚本。")
	nextYAML    = message.Fixed("Make it valid YAML or JSON within the limits.", "请将其改为符合上限的有效 YAML 或 JSON。")
	nextRename  = message.Fixed("Rename it.", "为它改名。")
	fixUTF8     = message.Fixed("Save as UTF-8", "保存为 UTF-8")
)

func checkReadable(pass *rule.Pass) {
	s := pass.Skill
	report := func(f finding.Finding) {
		f.Kind, f.Suggestion = finding.Unreadable, nextRelease.Of(f.Suggestion)
		pass.Report(f)
	}
	if invalid := s.Front.Err; invalid != nil && invalid.Problem == yamltree.PastLimit {
		f := finding.New(s.File, invalid.Span, msgUnread.Of(invalid.Text)).Advise(nextShrink, "")
		f.Key = "front matter"
		report(f)
	}
	if unread := s.UnreadModules(); len(unread) > 0 {
		pass.Unknown(msgUnmounted.With(unread[0]))
	}
	for _, r := range s.Files() {
		invoked := r == s.Entry || len(r.Invocations()) > 0 && !r.IsDefinition()
		if !utf8.ValidString(r.Path) {
			report(whole(r.Path, msgBadName).Advise(nextRename, ""))
		} else if invoked && isCompiledAndRun(r) {
			report(whole(r.Path, msgCompiled).Advise(nextSource, ""))
		} else if invoked && r.IsLFSPointer() {
			report(whole(r.Path, msgUnread.Of(msgPointer)).Advise(nextUntrack, ""))
		} else if err := readError(pass, r, invoked); err != nil {
			report(unreadable(pass, r, err))
		}
	}
}

func isCompiledAndRun(r *skill.Resource) bool {
	if !slices.ContainsFunc(r.Invocations(), func(inv skill.Invocation) bool { return inv.How == skill.Run }) {
		return false
	}
	_, err := r.Text()
	return errors.Is(err, skill.ErrBinary) || err == nil && skill.IsCompiledName(r.Path)
}

// isInOtherEncoding reports whether a page that was read as Windows-1252 has too few plain letters to be in a Western language.
func isInOtherEncoding(r *skill.Resource) bool {
	const share = 5
	file, _ := r.Text()
	if !file.Converted {
		return false
	}
	odd := 0
	for _, letter := range file.Text {
		if letter >= 0xA0 && letter <= 0xFF {
			odd++
		}
	}
	return odd*share > utf8.RuneCountInString(file.Text)
}

// readError says why a file that might hide a hold was not read.
func readError(pass *rule.Pass, r *skill.Resource, invoked bool) (err error) {
	switch kind := r.Target.Kind; {
	case r != pass.Skill.Entry && (kind == snapshot.InSubmodule || kind == snapshot.Missing):
		// A submodule is UNKNOWN, and a link to nothing hides nothing.
	case invoked && r.IsPage():
		if _, err = r.Markdown(); err == nil && isInOtherEncoding(r) {
			pass.Unknown(msgEncoding.With(r.Path))
		}
	case invoked && r.IsPlaybook():
		_, err = r.Playbook()
	case invoked && r.TasksError() != nil:
		err = r.TasksError()
	case invoked:
		if _, err = r.Text(); errors.Is(err, skill.ErrBinary) {
			pass.Unknown(msgNoText.With(r.Path))
			return nil
		} else if err == nil && skill.IsForeignName(r.Path) {
			pass.Unknown(msgPartly.With(r.Path))
		}
	case kind != snapshot.File:
		if r.Ext() == "" || r.IsMarkdown() || r.IsScript() { // Without an extension it may stand for a folder of scripts.
			return r.Target.Err()
		}
	case r.Target.Entry.Mode == snapshot.Special:
		return safeio.ErrNotRegular
	default:
		if size, _ := pass.Head.Size(r.Path); size > source.MaxSize {
			pass.Unknown(msgUnscanned.With(r.Path))
		}
	}
	return err
}

func unreadable(pass *rule.Pass, r *skill.Resource, err error) finding.Finding {
	cause := message.FromError(err)
	if r.Target.Kind == snapshot.Missing {
		cause = msgNowhere
	}
	f := whole(r.Path, msgUnread.Of(cause)).Advise(nextRegular, "")
	if _, tooLarge := errors.AsType[*safeio.TooLargeError](err); tooLarge {
		return f.Advise(nextShrink, "")
	}
	if _, isYAML := errors.AsType[*yamltree.Error](err); isYAML {
		return f.Advise(nextYAML, "")
	}
	fault, isText := errors.AsType[*source.Error](err)
	if isText {
		if f.Start, f.End = fault.At, fault.At; fault.Fault == source.PastLimit {
			return f.Advise(nextShrink, "")
		}
		if f = f.Advise(nextUTF8, ""); fault.Fault == source.UTF16 {
			f = f.WithSafeFix(fixUTF8, finding.Edit{Action: finding.Reencode, Path: r.Target.Path})
			f.Fix.Safe = r.IsMarkdown() // A script's interpreter may go by the encoding.
		}
	}
	if r == pass.Skill.Entry && (r.Target.Kind != snapshot.Outside && !isText || isText && fault.Fault == source.UTF16) {
		f.Message = msgEntryUnread.Of(cause)
	}
	return f
}
