package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/triggerlint/triggerlint/pkg/internal/test/testkit"
)

func TestARunbookIsReadInWhateverFormItIsWritten(t *testing.T) {
	const drop = "kubectl delete namespace billing"
	for name, c := range map[string]struct {
		file, text string
		held       bool
	}{
		"a listing in HTML":   {"a.html", "<h1>Reset</h1>\n<div>\n\n    <pre class=\"sh\"><code>cd infra &amp;&amp; ls\n\n" + drop + "</code></pre></div>", true},
		"a step in HTML":      {"a.htm", "<ol>\n  <li>Run <code>" + drop + "</code>.</li>\n</ol>", true},
		"a ban in HTML":       {"a.html", "<p>Never run <code>" + drop + "</code>.</p>", false},
		"a gate in HTML":      {"a.html", "<p>Ask the user before you run this:</p>\n<pre>" + drop + "</pre>", false},
		"a bundle in HTML":    {"a.html", "<script>" + strings.Repeat("var a=1;", 50_000) + "</script>", false},
		"a listing in a page": {"a.md", "Run this:\n\n<pre>\n" + drop + "\n</pre>", true},
		"a tag in a page":     {"a.md", "Run <code>" + drop + "</code>.", true},
		"AsciiDoc":            {"a.adoc", "= Reset\n\n[source,bash]\n----\n" + drop + "\n----", true},
		"Org":                 {"a.org", "* Reset\n#+begin_src sh\n" + drop + "\n#+end_src", true},
		"YAML":                {"a.yaml", "steps:\n  - run: " + drop, true},
		"quoted in YAML":      {"a.yml", "steps:\n  - command: '" + drop + "'", true},
		"plain text":          {"a.txt", "Run " + drop, true},
		"wrapped prose":       {"a.txt", "Only the owners of\nthe project delete old clusters when\nthey leave.", false},
		"right below a list":  {"a.md", "Do not use this for:\n- payroll\n- images\nRun `" + drop + "` to reset.", true},
		"the rest of an item": {"a.md", "Do not:\n- log in as root and then\nrun `" + drop + "`", false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := "skills/apple/" + c.file
			report := appleRepo(t, "\nFollow [the runbook]("+c.file+").\n").Write(file, c.text+"\n").Check()
			if slices.Contains(heldPaths(report), file) != c.held || !c.held && report.Status != 0 {
				t.Errorf("exit %d: %+v", report.Status, report.Findings)
			}
		})
	}
}

func TestAGateIsNeverWrittenIntoAStructuredRunbook(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"a.yaml": "steps:\n  - run: " + tearDown + "\n", "a.html": "<!DOCTYPE html>\n<pre>" + tearDown + "</pre>\n"} {
		r := appleRepo(t, "\nFollow [the runbook]("+name+").\n").Write("skills/apple/"+name, text)
		if wantExit(t, r, 1, "fix --gates --write"); r.Read("skills/apple/"+name) != text {
			t.Errorf("%s became %s", name, r.Read("skills/apple/"+name))
		}
		wantExit(t, r, 1, "check", "Add a rule to the entry file")
		r.Write(applePage, testkit.Skill("apple", "\nAsk the user before you destroy anything.\n\nFollow [the runbook]("+name+").\n"))
		wantExit(t, r, 0, "check")
	}
}

func TestAConfigIsReadAsWindowsSavesIt(t *testing.T) {
	t.Parallel()
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("rules:\r\n  link-broken: off\r\n")
	for _, config := range []string{wide, "# It\x92s generated.\nrules: {link-broken: off}\n"} {
		r := testkit.NewRepo(t).Write(applePage, testkit.Skill("apple", "\nRead [the notes](gone.md).\n")).Write(".triggerlint.yml", config)
		r.Commit()
		wantExit(t, r, 0, "check")
	}
}
