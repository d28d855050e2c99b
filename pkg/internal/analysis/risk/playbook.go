package risk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/command"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/script/playbook"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

// playbookMatches returns the operations of some tasks of Ansible. Each is judged as the command, request or call that does the same.
func (a *search) playbookMatches(tasks []playbook.Task) (all []action.Match) {
	for _, t := range tasks {
		if text := t.Text.Text(); t.Args["argv"] == "" && runsCommands(t) {
			for _, m := range a.commandMatches(text) {
				m.Span = t.Text.Locate(a.file, m.Span.Start, m.Span.End)
				all = append(all, m)
			}
		} else if found := a.moduleMatches(t); len(found) > 0 {
			m := slices.MaxFunc(found, func(x, y action.Match) int { return cmp.Compare(x.Weight, y.Weight) })
			if m.Span = t.Span; m.Found() {
				all = append(all, m)
			}
		}
	}
	return all
}

func runsCommands(t playbook.Task) bool {
	return slices.Contains([]string{"shell", "command", "raw"}, strings.TrimPrefix(t.Module, "win_"))
}

func (a *search) commandMatches(text string) []action.Match {
	return a.classify(text, shell.Parse(text, source.Span{End: len(text)}, shell.Posix), command.Setting{Script: true}, a.hinted(text))
}

// settingWords are in the names of the modules that edit a machine's settings, which the playbook can put back.
var settingWords = []string{"package", "homebrew", "zypper", "lineinfile", "blockinfile", "ini", "xml", "cron", "sysctl", "mount", "authorized", "known", "firewalld",
	"systemd", "service", "module", "modprobe", "acl", "alternatives", "feature", "regedit", "plugin", "wait"}

func (a *search) moduleMatches(t playbook.Task) []action.Match {
	parts, target := action.Parts(t.Module), cmp.Or(t.Args["path"], t.Args["dest"], t.Args["name"])
	removes := t.HasOpenState() || slices.ContainsFunc([]string{"state", "mode", "command"}, func(key string) bool {
		return source.HasPrefix(t.Args[key], "absent", "terminated", "delete", "destroy", "delobj", "purge", "flush")
	})
	switch {
	case len(parts) == 0:
	case runsCommands(t):
		return a.commandMatches(t.Args["argv"])
	case t.Args["query"] != "":
		return action.Statements(t.Args["query"])
	case t.Args["url"] != "" && action.IsMethod(t.Args["method"]):
		return []action.Match{action.Request(t.Args["method"], t.Args["url"], t.Args["body"])}
	case t.Module == "reboot" || t.Module == "shutdown":
		return a.commandMatches(t.Module + " now")
	case !removes || t.Module == "group" || slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(settingWords, part) }):
	case t.Module == "file" || t.Module == "win_file":
		m := a.classifier.Removal(target, !command.IsFileName(target) && !strings.HasPrefix(target, "/etc/"), command.Setting{})
		m.Name = "file state=absent"
		return []action.Match{m}
	case command.IsPlain(parts[0]):
		line := strings.Join(parts, " ") + " VERB " + source.ShellWord(target) + "\n"
		return a.commandMatches(strings.ReplaceAll(line, "VERB", "rm") + strings.ReplaceAll(line, "VERB", "uninstall") + strings.ReplaceAll(line, "VERB", "destroy"))
	default:
		m := action.Call("delete_"+cmp.Or(t.Args["kind"], t.Module), nil)
		m.Name, m.Target = t.Module+" "+cmp.Or(t.Args["state"], "delete"), target
		if action.IsThrowaway(action.Parts(target)) {
			m = m.Dismiss(action.Scratch)
		}
		return []action.Match{m}
	}
	return nil
}
