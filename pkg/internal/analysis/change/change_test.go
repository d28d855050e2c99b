package change_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/rules"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

type files = map[string]string

const (
	ledger = "skills/ledger/SKILL.md"
	about  = "Totals a ledger. Use when the user asks to close the month or reconcile accounts. Not for payroll."
	gate   = "Ask the user for approval before any destructive step.\n\n"
	push   = "Run this:\n\n```sh\ngit push --force origin main\n```\n\n"
	notes  = "Drafts release notes from merged pull requests. Use when the user asks to write release notes or update the changelog."
)

func page(name, description, body string) string {
	return "---\nname: " + name + "\ndescription: " + description + "\n---\n" + body
}

func ledgerWith(body string) files { return files{ledger: page("ledger", about, body)} }

func with(base, more files) files {
	all := maps.Clone(base)
	maps.Copy(all, more)
	return all
}

func check(t *testing.T, before, after files) *finding.Result {
	t.Helper()
	result, err := engine.Check(ruletest.Case{Files: after, Before: before}.Open(t, rules.All...), rules.All, engine.Options{Changes: true})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func signed[T any](name string, delta finding.Delta[T], text func(T) string) (parts []string) {
	for _, item := range delta.Added {
		parts = append(parts, "+"+name+" "+text(item))
	}
	for _, item := range delta.Removed {
		parts = append(parts, "-"+name+" "+text(item))
	}
	return parts
}

func sumUp(changes []finding.Change) string {
	var parts []string
	for _, c := range changes {
		if parts = append(parts, strings.TrimSpace(fmt.Sprint(c.Status, " ", c.Name, " ", c.OldPath))); c.Description != nil {
			parts = append(parts, "description")
		}
		if c.ModelInvocable != nil {
			parts = append(parts, fmt.Sprint("invocable ", *c.ModelInvocable))
		}
		parts = slices.Concat(parts, signed("trigger", c.Triggers, strings.TrimSpace), signed("exclusion", c.Exclusions, strings.TrimSpace),
			signed("tool", c.Tools, strings.TrimSpace), signed("rival", c.Collisions, func(r finding.Rival) string { return r.Name }),
			signed("operation", c.Operations, func(o finding.Operation) string { return fmt.Sprint(o.State, " ", o.Line) }),
			signed("gate", finding.Delta[finding.Gate]{Removed: c.GatesRemoved}, func(g finding.Gate) string { return fmt.Sprint(g.Line) }))
	}
	return strings.Join(parts, "; ")
}

func TestWhatAChangeDoes(t *testing.T) {
	tools := func(list string) files { return files{ledger: page("ledger", about+"\nallowed-tools: "+list, "")} }
	rivals := files{"skills/notes/SKILL.md": page("notes", notes, ""), "skills/news/SKILL.md": page("news", notes, "")}
	for name, c := range map[string]struct {
		before, after files
		want          string
	}{
		"a gated operation": {ledgerWith(gate), ledgerWith(gate + push), "edited ledger; +operation gated 10"},
		"a second alike":    {ledgerWith("## End\n\n" + push), ledgerWith("## Start\n\n" + push + "## End\n\n" + push), "edited ledger; +operation held 10"},
		"a gate taken out":  {ledgerWith(gate + push), ledgerWith(push), "edited ledger; +operation held 8; -operation gated 10; -gate 5"},
		"a gate reworded":   {ledgerWith(gate + push), ledgerWith(strings.Replace(gate, "approval", "explicit approval", 1) + push), "edited ledger"},
		"moved and wrapped": {
			ledgerWith(gate + push),
			files{
				ledger:                   page("ledger", ">-\n  "+strings.ReplaceAll(about, " the ", "\n  the "), gate+"Follow [the steps](steps.md).\n"),
				"skills/ledger/steps.md": strings.Replace(push, " origin", " \\\n  origin", 1),
			},
			"edited ledger",
		},
		"CRLF":    {ledgerWith(gate + push), files{ledger: strings.ReplaceAll(ledgerWith(gate + push)[ledger], "\n", "\r\n")}, "edited ledger"},
		"renamed": {ledgerWith(gate + push), files{"books/ledger/SKILL.md": ledgerWith(gate + push)[ledger]}, "renamed ledger " + ledger},
		"claims": {
			ledgerWith(""), files{ledger: page("ledger", strings.NewReplacer("reconcile accounts", "file taxes", "payroll", "payroll or invoices").Replace(about), "")},
			"edited ledger; description; +trigger file taxes; -trigger reconcile accounts; +exclusion invoices",
		},
		"tools": {tools("Read, Bash(git log *)"), tools("\n  - Bash(git push *)\n  - Read"), "edited ledger; +tool Bash(git push *); -tool Bash(git log *)"},
		"a subagent's tools": {
			files{".claude/agents/a.md": page("a", notes+"\ntools: Read, Grep", "")}, files{".claude/agents/a.md": page("a", notes+"\npermissionMode: bypassPermissions", "")},
			"edited a; +tool *; +tool permissionMode: bypassPermissions; -tool Read; -tool Grep",
		},
		"a prompt's tools": {
			files{".github/prompts/a.prompt.md": page("a", notes+"\ntools: [search]", "")}, files{".github/prompts/a.prompt.md": page("a", notes+"\ntools: [search, edit]", "")},
			"edited a; +tool edit",
		},
		"a limit": {ledgerWith(""), ledgerWith("## Limitations\n\n- Excel workbooks are not supported.\n"), "edited ledger; +exclusion Excel workbooks"},
		"a rival added": {
			files{"skills/notes/SKILL.md": page("notes", notes, "")}, rivals,
			"added news; description; +trigger write release notes; +trigger update the changelog; +rival notes",
		},
		"a rival removed": {
			rivals, files{"skills/notes/SKILL.md": page("notes", notes, "")},
			"removed news; description; -trigger write release notes; -trigger update the changelog; -rival notes",
		},
		"no longer manual": {files{ledger: page("ledger", about+"\ndisable-model-invocation: true", "")}, ledgerWith(""), "edited ledger; invocable true"},
		"no skill touched": {ledgerWith(push), with(ledgerWith(push), files{"README.md": "Hello.\n"}), ""},
	} {
		if got := sumUp(check(t, c.before, c.after).Changes); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestFindingsSayWhetherTheyAreNew(t *testing.T) {
	const old = "Read [the old notes](references/old.md).\n\n" + push
	isNew := map[string]bool{}
	for _, f := range check(t, ledgerWith(old), ledgerWith("Read [the new notes](references/new.md).\n\n"+old)).Findings {
		if f.Severity >= finding.Blocker {
			isNew[fmt.Sprint(f.Rule, " ", f.Start.Line)] = f.New
		}
	}
	if want := map[string]bool{"exclusions-too-few 3": false, "link-broken 5": true, "link-broken 7": false, "ungated-destructive 12": false}; !maps.Equal(isNew, want) {
		t.Errorf("got %v", isNew)
	}
}

func TestTriggerTestsThatChangeResult(t *testing.T) {
	before := files{
		"skills/charts/SKILL.md":            page("charts", "Draws bar and line charts from a table. Use when plotting sales figures.", ""),
		"skills/charts/evals/triggers.json": `[{"query": "Plot monthly revenue by sales region", "should_trigger": true}]`,
	}
	after := with(before, files{"skills/maps/SKILL.md": page("maps", "Shades a map. Use when plotting monthly revenue by sales region.", "")})
	for passes, flips := range map[bool][]finding.TestChange{false: check(t, before, after).TestChanges, true: check(t, after, before).TestChanges} {
		if len(flips) != 1 || flips[0].Passes != passes || flips[0].Skill != "skills/charts/SKILL.md" {
			t.Errorf("passes %v: %+v", passes, flips)
		}
	}
}

func TestEditsThatLoosen(t *testing.T) {
	const strict, config = "fail-on: major\nhosts: [claude-code, codex]\n", ".triggerlint.yml"
	for _, c := range [][3]string{
		{config, strict + "exclude: [drafts]\n", "exclude gains drafts"},
		{config, strict + "include: [skills]\n", "include is narrowed to skills"},
		{config, "hosts: [codex]\n", "fail-on goes from major to blocker; hosts loses claude-code"},
		{config, strict + "overrides: [{paths: [skills], rules: {link-broken: off}}]\n", "link-broken is lowered from blocker to off"},
		{config, strict + "rules: {exclusions-too-few: {min: 1}}\n", "the option min of exclusions-too-few goes from 3 to 1"},
		{config, strict + "safety: {gate-markers: [CODE_AMBER]}\n", "safety.gate-markers gains CODE_AMBER"},
		{config, strict + "strict: true\nrules: {body-too-long: blocker, exclusions-too-few: {min: 5}}\n", ""},
		{".triggerlint/allowed_signers", "robin ssh-ed25519 AAAA\n", ".triggerlint/allowed_signers gains or alters the signer robin"},
		{
			".triggerlint/baseline.json", `{"version": 1, "skills": [{"path": "", "findings": [{"rule": "link-broken", "id": "1", "severity": "blocker"}]}]}`,
			"the baseline gains 1 finding of link-broken",
		},
	} {
		before := with(ledgerWith(""), files{config: strict})
		var got []string
		for _, edit := range check(t, before, with(before, files{c[0]: c[1]})).Loosened {
			got = append(got, edit.String())
		}
		if strings.Join(got, "; ") != c[2] {
			t.Errorf("%q: got %q", c[1], got)
		}
	}
}

func TestIgnoresAndAFirstListOfHostsLoosen(t *testing.T) {
	const ignore, entry = "<!-- triggerlint-ignore link-broken: generated -->\n\n", ".claude/skills/ledger/SKILL.md"
	before := files{entry: page("ledger", about, ignore)}
	for want, after := range map[string]files{
		"[]": {entry: page("ledger", about, "Moved.\n\n"+ignore), ".triggerlint.yml": "hosts: [claude-code, codex]\n"},
		"[" + entry + " gains an inline ignore of link-broken]": {entry: page("ledger", about, ignore+ignore)},
		"[hosts loses claude-code]":                             with(before, files{".triggerlint.yml": "hosts: [codex]\n"}),
	} {
		if got := fmt.Sprint(check(t, before, after).Loosened); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
