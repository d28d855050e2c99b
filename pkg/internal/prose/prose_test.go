package prose_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

func TestSplit(t *testing.T) {
	for _, want := range []string{
		"One.|Two!|Three?|Four", "Use e.g. this, a.md etc. and more.|Next", "Run `a. b` now.|**Stop.**|Go", "先确认。|再删除！|完成",
		`Say "Done. Bye." and stop.|Say "Done."|Then go`, "Proceed? (yes/no)", "1. Read it.|Go to step 2.|Stop", "It's the user's.|It isn't",
		"Bad: a\n|Good: b\n|- c\n\n|d\ne",
	} {
		var got []string
		for _, s := range prose.Split(strings.NewReplacer("\n|", "\n", "。|", "。", "！|", "！", "|", " ").Replace(want)) {
			got = append(got, s.Text())
		}
		if want = strings.NewReplacer("\n\n|", "|", "\n|", "|").Replace(want); strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOwnWordsMaskCodeAndQuotations(t *testing.T) {
	got := strings.Join(prose.OwnWords("Don't say \"no, thanks\" or `no`; run \"x y\", see [it](a/b)."), " ")
	if want := "dont say \" \" \" or ` , run ` ` , see it ` ` ` `"; got != want {
		t.Errorf("got %s", got)
	}
}

// TestMoods reads the mood of X in each page. In these pages, ' stands for a backtick where it touches X or a fence.
func TestMoods(t *testing.T) {
	const fenced = "\n\n'''sh\nX\n'''\n"
	for want, pages := range map[prose.Mood][]string{
		prose.Order: {
			"Run 'X'.", "If it is not installed, run 'X'.", "Do not edit it; run 'X'.", "Do not edit it by hand: run 'X'.", "Do not forget to run 'X'.",
			"Never mind. Run 'X'.", "Bad: editing. Good: 'X'.", "Branches that were never merged go with 'X'.", "Do not tell the user to do it, just run 'X'.",
			"Ask the user before you run 'X'.", "Look for stale ones and run 'X'.", "Instead of editing, run 'X'.", `Run "X" now.`, "不要编辑，而是运行 'X'。",
			"If the push is blocked, run 'X'.", "Do not skip this:" + fenced, "Do not run this until the tests pass:" + fenced, "If it does not exist:" + fenced,
			"## Roll back a bad deploy" + fenced, "## Anti-patterns\n\nRun this:" + fenced, "## Anti-patterns\n\n### Step 2" + fenced,
			"## Do not use when\n\n- It is payroll.\n\nRun this:" + fenced, "## Do not use when\n\n- It is payroll.\n\n### Reset" + fenced,
			"## Output format\n\nThen run 'X'.", "## Never\n\n- Edit it. Instead, run 'X'.", "| Don't | Do |\n|-|-|\n| edit | 'X' |", "Never:\n\n- edit\n\nThen:" + fenced,
			"'''sh\n# Bad\nedit\n# Good\nX\n'''", "'''sh\n# Bad\nedit\n\nX\n'''", "'''sh\n# Do not skip\nX\n'''", "# Never" + fenced, "❌ edit → 'X'",
		},
		prose.Prohibition: {
			"Never run 'X'.", "You must not run 'X'.", "Don't read, run, or delete 'X'.", "Revert instead of 'X'.", "'X' is forbidden.", "切勿运行 'X'。",
			"If it fails, do not run 'X'.", "Never run these:\n\n- 'X'", "Do not run this:" + fenced, "## You must not\n\n- Run 'X'.", "Use a lease, not 'X'.",
			"'''sh\n# Never run this here\nX\n'''", "These commands are forbidden:" + fenced,
		},
		prose.BadExample: {
			"Bad: run 'X'.", "**Anti-pattern:** run 'X'.", "Avoid: run 'X'.", "❌ Run 'X'", "The hook blocks 'X'.", "**Wrong**" + fenced, "## Anti-patterns" + fenced,
			"## 3. Common mistakes\n\n### Pushing" + fenced, "## Never\n\n- Run 'X'.", "| Don't | Do |\n|-|-|\n| 'X' | edit |", "'''sh\n# BAD: loses work\nls\nX\n'''",
			"'''sh\nX  # wrong\n'''", "Blocks:\n\n- 'X'", "反例：运行 'X'。",
		},
		prose.Quotation: {`The user says "delete X".`, "Expected output:" + fenced, "## Output format" + fenced, "'''markdown\n'''sh\nls\n'''\n\nRun 'X'.\n\n'''\n"},
		prose.OthersAct: {"Tell the user to run 'X'.", "Have them run this." + fenced, "They run 'X' themselves.", "请用户运行 'X'。"},
	} {
		for _, page := range pages {
			if got := moodOfX(t, page, prose.NotToDo|prose.Quotation|prose.OthersAct); got.Mood != want {
				t.Errorf("%q: got %s by %s, want %s", page, got.Mood, got.Reason, want)
			}
		}
	}
	for page, want := range map[string]prose.Mood{
		"A path such as 'X'.": prose.Illustration, "## Examples\n\nRun 'X'.": prose.Illustration, "It needs no tool or 'X'.": prose.Denial,
		"Not only 'Y' and 'X'.": prose.Order, "If there is no file, read 'X'.": prose.Order,
	} {
		if got := moodOfX(t, page, prose.Illustration|prose.Denial); got.Mood != want {
			t.Errorf("%q: got %s, want %s", page, got.Mood, want)
		}
	}
}

func moodOfX(t *testing.T, page string, accepted prose.Mood) prose.Reading {
	t.Helper()
	file := source.New("a.md", strings.NewReplacer("'''", "```", "'X'", "`X`", "'Y'", "`Y`").Replace(page))
	doc, err := markdown.Parse(file, file.All())
	if err != nil {
		t.Fatal(err)
	}
	return prose.Read(doc).MoodAt(strings.LastIndex(file.Text, "X"), accepted)
}
