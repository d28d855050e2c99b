package loading

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/hosts"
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
	Why: message.Fixed("Hosts read skills as UTF-8, and a file that was not read may hide a hold, so nothing can switch this rule off.",
		"宿主按 UTF-8 读取技能，而未读取的文件可能藏有挂起项，因此该规则无法关闭。"),
	Details: message.Fixed("Fires on an entry file, Markdown file or script that is UTF-16, invalid UTF-8, no regular file, a symlink that cannot be followed, or past a limit on size or nesting; "+
		"on any file over 64 MiB or whose name is not UTF-8; and on a skill of more than 10,000 files. Other binary files, compiled programs included, are fine.",
		"入口文件、Markdown 文件或脚本为 UTF-16、无效 UTF-8、非普通文件、无法跟随的符号链接，或超出大小、嵌套上限时触发；任何文件超过 64 MiB 或文件名不是 UTF-8，"+
			"以及技能超过 10,000 个文件时也会触发。其他二进制文件（包括已编译的程序）不受影响。"),
	Bad:   rule.Example{samplePath: sample(sampleFields), "skills/csv-columns/notes.md": strings.Repeat("> ", 41) + "Too deep.\n"},
	Good:  rule.Example{samplePath: sample(sampleFields), "skills/csv-columns/notes.md": "> > A quoted reply.\n"},
	Check: checkReadable,
}

var (
	msgEntryUnread = message.New("{0}, so hosts cannot load it and it was not checked", "{0}，因此宿主无法加载它，它也未被检查")
	msgUnread      = message.New("{0}, so it was not checked", "{0}，因此它未被检查")
	msgTooMany     = message.New("the skill has more files than the limit of {0}", "该技能的文件数超过 {0} 的上限")
	msgHuge        = message.New("the file is larger than the limit of {0} MiB", "文件超过 {0} MiB 的上限")
	msgBadName     = message.Fixed("the file's name is not valid UTF-8, so it differs between systems", "文件名不是有效的 UTF-8，在不同系统上会不一致")
	msgNowhere     = message.Fixed("it is a symlink to a file that is missing or ignored by git", "它是符号链接，指向的文件不存在或被 git 忽略")
	msgLarge       = message.New("the file is larger than {0} bytes", "文件超过 {0} 字节")
	msgBundle      = message.New("the skill's files add up to more than {0} MiB", "该技能的文件合计超过 {0} MiB")

	nextUTF8    = message.Fixed("Save the file as UTF-8.", "将文件保存为 UTF-8。")
	nextShrink  = message.Fixed("Split or simplify it, or move it out of the skill.", "将其拆分或简化，或移出该技能。")
	nextRegular = message.Fixed("Put a regular file here, or a symlink to one in this repository.", "在此放置普通文件，或指向本仓库内普通文件的符号链接。")
	nextRename  = message.Fixed("Rename it.", "为它改名。")
	fixUTF8     = message.Fixed("Save as UTF-8", "保存为 UTF-8")
)

// maxUnreadable is the most files that are reported for one skill.
const maxUnreadable = 20

func checkReadable(pass *rule.Pass) {
	s := pass.Skill
	if s.Err != nil {
		pass.Report(unreadable(pass, s.Entry, s.Err))
	} else if invalid := s.Front.Err; invalid != nil && invalid.Problem == yamltree.PastLimit {
		f := finding.New(s.File, invalid.Span, msgUnread.Of(invalid.Text)).Advise(nextShrink, "")
		f.Key = "front matter"
		pass.Report(f)
	}
	if s.TooManyFiles() {
		pass.Report(whole(s.Path, msgUnread.Of(msgTooMany.Of(message.Int(skill.MaxFiles)))).Advise(nextShrink, ""))
	}
	count := 0
	for _, r := range s.Files() {
		if f, ok := whyUnreadable(pass, r); ok {
			if pass.Report(f); count == maxUnreadable-1 {
				return
			}
			count++
		}
	}
}

func whyUnreadable(pass *rule.Pass, r *skill.Resource) (finding.Finding, bool) {
	var err error
	switch {
	case !utf8.ValidString(r.Path):
		return whole(r.Path, msgBadName).Advise(nextRename, ""), true
	case r == pass.Skill.Entry && pass.Skill.Err != nil:
	case r != pass.Skill.Entry && (r.Target.Kind == snapshot.InSubmodule || r.Target.Kind == snapshot.Missing):
		// A submodule is UNKNOWN, and a link to nothing hides nothing.
	case r.IsMarkdown():
		_, err = r.Markdown()
	case r.IsScript() && !isProgram(pass.Head, r):
		_, err = r.Text()
	case r.Target.Kind != snapshot.File:
		if r.Ext() == "" { // It may stand for a folder of scripts.
			err = r.Target.Err()
		}
	case r.Target.Entry.Mode == snapshot.Special:
		err = safeio.ErrNotRegular
	default:
		if size, _ := pass.Head.Size(r.Path); size > snapshot.MaxFileSize {
			return whole(r.Path, msgUnread.Of(msgHuge.Of(message.Int(snapshot.MaxFileSize>>20)))).Advise(nextShrink, ""), true
		}
	}
	if err == nil {
		return finding.Finding{}, false
	}
	return unreadable(pass, r, err), true
}

// isProgram tells a compiled program, which has no text to read, from a script. Neither has an extension.
func isProgram(snap *snapshot.Snapshot, r *skill.Resource) bool {
	if _, err := r.Text(); err == nil || r.Ext() != "" {
		return false
	}
	data, _ := snap.Read(r.Path, snapshot.MaxFileSize) // Without data it is no program, and the first error is reported.
	switch string(data[:min(len(data), 4)]) {
	case "\x7FELF", "\xCF\xFA\xED\xFE", "\xCE\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "MZ\x90\x00", "\x00asm", "\x00\x00\x00\x01":
		return true
	}
	return false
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
	fault, isText := errors.AsType[*source.Error](err)
	if isText {
		if f.Start, f.End = fault.At, fault.At; fault.Fault == source.PastLimit {
			return f.Advise(nextShrink, "")
		}
		if f = f.Advise(nextUTF8, ""); fault.Fault == source.UTF16 {
			f = f.WithSafeFix(fixUTF8, finding.Edit{Action: finding.Reencode, Path: r.Target.Path})
			f.Fix.Safe = r.IsMarkdown() // A script's interpreter may go by the byte order mark.
		}
	}
	if r == pass.Skill.Entry && (r.Target.Kind != snapshot.Outside && !isText || isText && fault.Fault == source.UTF16) {
		f.Message = msgEntryUnread.Of(cause)
	}
	return f
}

// checkSize reports a skill that can be read here but is too large for a targeted host.
func checkSize(pass *rule.Pass) {
	size := len(pass.Skill.File.Raw())
	if over := hosts.FileSize.Where(func(f *hosts.Fact) bool { return size > f.Limit && targets(pass.At, f.Host) }); len(over) > 0 {
		f := whole(pass.At.Path, msgLarge.Of(message.Int(over[0].Limit))).Advise(nextShrink, "")
		f.Key = "size"
		weigh(pass, over, finding.Minor).report(pass, f)
	}
	if len(hosts.BundleSize.Among(pass.At.Hosts)) == 0 {
		return
	}
	var total int64
	for _, r := range pass.Skill.Files() {
		if size, err := pass.Head.Size(r.Path); err == nil && !r.External {
			total += size
		}
	}
	if over := hosts.BundleSize.Where(func(f *hosts.Fact) bool { return total > int64(f.Limit) }); len(over) > 0 {
		f := whole(pass.At.Path, msgBundle.Of(message.Int(over[0].Limit>>20))).Advise(nextShrink, "")
		f.Key = "bundle"
		weigh(pass, over, finding.Off).report(pass, f)
	}
}
