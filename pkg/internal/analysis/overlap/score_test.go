package overlap_test

import (
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/overlap"
)

// scored is a pair, and a signal that it must have, if any.
type scored struct {
	a, b   def
	signal overlap.SignalKind
}

func expect(t *testing.T, least, most int, cases []scored) {
	t.Helper()
	for _, c := range cases {
		eachWay(t, c.a, c.b, func(t *testing.T, pair overlap.Pair) {
			if pair.Score < least || pair.Score > most || pair.Declared {
				t.Fatalf("scored %d by %s (declared: %t), want %d to %d", pair.Score, pair.Decision.ID, pair.Declared, least, most)
			}
			if c.signal != "" && !strings.Contains(kinds(pair), string(c.signal)) {
				t.Errorf("the signals are %s, want %s", kinds(pair), c.signal)
			}
		})
	}
}

func TestOneJobTwiceIsHigh(t *testing.T) {
	expect(t, int(overlap.High), 100, []scored{
		{def{"linkedin", "Write a LinkedIn post in my voice.", ""}, def{"linkedinpost", "Draft a post for LinkedIn from rough notes.", ""}, overlap.NamePrefix},
		{
			def{"linkedin", "Turns an idea into a LinkedIn post with a strong hook and hashtags. Use when the user wants to share something with their network.", ""},
			def{"linkedinpost", "Compose and polish posts for LinkedIn. Triggers on \"write a post\" or /linkedinpost.", ""}, overlap.NamePrefix,
		},
		{
			def{"linkedin", "Write a post for my personal profile, NOT the company page.", ""},
			def{"linkedinpost", "Create an engaging LinkedIn post about a recent project", ""}, overlap.NamePrefix,
		},
		{def{"linkedin", "Write a post for LinkedIn.", ""}, def{"linkedinpost", "Write a short professional post.", ""}, overlap.NamePrefix},
		{def{"linkedin", "write linkedin posts", ""}, def{"linkedinpost", "write a linkedin post and schedule it", ""}, overlap.NamePrefix},
		{
			def{"linkedin", "Draft thought leadership content for LinkedIn. Use when the user says \"write a linkedin post\".", ""},
			def{"linkedinpost", "Publishing helper with emoji and formatting rules. Use when the user says \"write a LinkedIn post\".", ""}, overlap.TriggerPhrase,
		},
		{
			def{"changelog", `Writes release notes from merged pull requests. Use when the user says "write the release notes", "what changed in this release" or "draft the changelog".`, ""},
			def{"release-summary", `Summarises merged pull requests as release notes. Use when the user says "write the release notes", "what changed in this release" or "summarise the release".`, ""},
			overlap.TriggerPhrase,
		},
		{
			def{"pdf-extract", "Extracts text from PDF files. Use when the user asks to extract text from a PDF.", ""},
			def{"pdf-reader", "Reads PDF documents. Use when the user asks to extract text from a PDF.", ""}, overlap.TriggerPhrase,
		},
		{
			def{"create-report", "Creates the weekly sales report. Use when the user asks for the weekly sales report.", ""},
			def{"export-report", "Exports sales figures. Use when the user asks for the weekly sales report.", ""}, overlap.TriggerPhrase,
		},
		{def{"tidy", "Formats SQL queries.", ""}, def{"pretty", "Formats SQL queries.", ""}, overlap.SameDescription},
		{
			def{"pdf-reader", "Extracts text and tables from PDF files. Use when the user wants to read a PDF, pull out its tables or fill in a form.", ""},
			def{"pdf-tools", "Extracts text and tables from PDF documents. Use when the user wants to read a PDF, pull out its tables or merge files.", ""}, overlap.LexicalOverlap,
		},
		{
			def{"sketcher", "Generates pictures from a prompt. Use when asked to create an image or draw an illustration.", ""},
			def{"illustrate", "Makes images and illustrations. Use when the user wants a photo generated from a prompt.", ""}, overlap.NameCover,
		},
		{
			def{"weekly-report", "根据提交记录生成周报。当用户要求写周报、总结本周工作或整理工作进展时使用。", ""},
			def{"work-summary", "总结本周工作并撰写周报。当用户想要整理工作进展或写周报时使用。", ""}, overlap.TriggerPhrase,
		},
	})
}

func TestOneTellingSignalIsAtLeastMed(t *testing.T) {
	const useWhen = "## Use When\n\n- Rotating an expired TLS certificate\n- Renewing a wildcard domain certificate\n- Checking a certificate chain for errors\n"
	expect(t, int(overlap.Med), 100, []scored{
		{
			def{"standup", "Lists yesterday's commits. Use when the user says \"catch me up\".", ""},
			def{"inbox", "Sorts unread mail by urgency. Use when the user says 'catch me up'.", ""}, overlap.TriggerPhrase,
		},
		{def{"ship", "Tags a version and uploads it.", ""}, def{"announce", "Tells the team what is new. Use when the user types /ship.", ""}, overlap.SlashToken},
		{def{"edge-care", "Looks after the edge proxies.", useWhen}, def{"ops-runbook", "Runbook for the people on call.", useWhen}, overlap.TriggerPhrase},
		{
			def{"owl/connect", "Links the Owlchat bot and stores its token. Use when the user asks \"is my bot online\" or \"who may message me\".", ""},
			def{"fox/connect", "Links the Foxtalk bot and stores its token. Use when the user asks \"is my bot online\" or \"who may message me\".", ""}, overlap.SameName,
		},
	})
}

func TestNeighboursAreAtMostLow(t *testing.T) {
	template := func(name, text, subject string) def { return def{name, strings.ReplaceAll(text, "%", subject), ""} }
	const (
		review = "Reviews % code for bugs, style and missing tests. Use when the user asks for a review of a % module, a pull request or a diff."
		tests  = "Writes unit tests for % projects. Use when the user says \"add tests\" or \"raise the coverage\" in a % repository."
		lower  = "lint and format % source files, then list what is left to fix by hand"
	)
	expect(t, 0, int(overlap.Med)-1, []scored{
		{a: def{"pizza", "Make pizza dough from flour, water, yeast and salt, then top it and bake it hot.", ""}, b: def{"sourdough", "Feed a starter, mix the dough from flour, water and salt, and bake a loaf.", ""}},
		{a: def{"pizza", "Work out dough hydration and proofing time for Neapolitan pizza.", ""}, b: def{"sourdough", "Schedule a sourdough bake: starter feeding, dough hydration, proofing.", ""}},
		{a: def{"pizza", "Pizza dough recipe", ""}, b: def{"sourdough", "Sourdough bread dough recipe", ""}},
		{a: def{"pizza", "Knead and proof the dough, then top the pizza.", ""}, b: def{"sourdough", "Fold and proof the dough, then score the loaf.", ""}},
		{a: template("python-review", review, "Python"), b: template("go-review", review, "Go")},
		{a: template("py-review", review, "Python"), b: template("ts-review", review, "TypeScript")},
		{a: template("gleam-review", review, "Gleam"), b: template("odin-review", review, "Odin")},
		{a: template("rust-tests", tests, "Rust"), b: template("java-tests", tests, "Java")},
		{a: template("lint-ruby", lower, "ruby"), b: template("lint-kotlin", lower, "kotlin")},
		{a: template("to-fr", "Translates the selected text into %, keeping its tone and formatting.", "French"), b: template("to-es", "Translates the selected text into %, keeping its tone and formatting.", "Spanish")},
		{a: template("python-check", "审查 % 代码，找出缺陷和风格问题。当用户要求审查代码时使用。", "Python"), b: template("java-check", "审查 % 代码，找出缺陷和风格问题。当用户要求审查代码时使用。", "Java")},
		{a: template("old/upgrade", "Upgrades plugins on Acme %. Use when a plugin is out of date or fails to start.", "6.5"), b: template("new/upgrade", "Upgrades plugins on Acme %. Use when a plugin is out of date or fails to start.", "Cloud")},
		{a: def{"save-session", "Save the session state to a file so work can be resumed.", ""}, b: def{"resume-session", "Load the session file and resume work.", ""}},
		{a: def{"md-to-pdf", "Converts Markdown files to PDF. Use when converting documents.", ""}, b: def{"pdf-to-md", "Converts PDF files to Markdown. Use when converting documents.", ""}},
		{a: def{"replica", "Rebuilds a website pixel for pixel.", ""}, b: def{"replication", "Copies database rows to a standby server.", ""}},
		{a: def{"home", "Turns the lights on and off.", ""}, b: def{"disk-usage", "Shows what fills a disk. Use when the user types /home/x, ./home, </home>, GET /home or /home.md.", ""}},
		{
			a: def{"crop", "Crops photos. Do not use when the user says \"remove the background\" or \"blur the faces\".", ""},
			b: def{"subtitle", "Subtitles videos. Do not use when the user says \"remove the background\" or \"blur the faces\".", ""},
		},
	})
}

func TestWhatDeclaresAPair(t *testing.T) {
	post := def{"linkedin", "Write a LinkedIn post in my voice.", ""}
	for ending, want := range map[string]bool{
		"Alias of /linkedin.":                      true,
		"An alias for linkedin.":                   true,
		"Distinct from `linkedin`, which is mine.": true,
		"For personal news, see linkedin.":         true,
		"Use the linkedin skill for my profile.":   true,
		"Not for my profile; use linkedin instead": true,
		"个人动态请改用 linkedin。":                        true,
		"Triggers on follow-ups after /linkedin.":  true,
		"NOT the company page.":                    false,
		"Use LinkedIn hashtags sparingly.":         false,
		"Saved under /home/linkedin.":              false,
		"See linkedin.com for limits.":             false,
		"Use linkedin-ads instead for campaigns.":  false,
		"Use when the user types /linkedin.":       false,
	} {
		eachWay(t, def{"linkedinpost", "Draft a LinkedIn post. " + ending, ""}, post, func(t *testing.T, pair overlap.Pair) {
			if pair.Score == 0 || pair.Declared != want {
				t.Errorf("%q: scored %d, declared %t", ending, pair.Score, pair.Declared)
			}
		})
	}
	body := "## Do Not Use When\n\n- The post is personal: use `linkedin` instead.\n"
	eachWay(t, def{"linkedinpost", "Draft a LinkedIn post.", body}, post, func(t *testing.T, pair overlap.Pair) {
		if !pair.Declared {
			t.Error("a redirect in the body declares nothing")
		}
	})
}

func TestCommandsThatDoDifferentThingsToOneObjectAreNotReported(t *testing.T) {
	r := read(write(def.asCommand, def{"bookmark-status", "Show the saved bookmarks of the project.", ""}, def{"bookmark-load", "Import bookmarks into the project.", ""}))
	if pair := overlap.Build(r.Definitions).Score(r.Definitions[0], r.Definitions[1]); pair.Level() == overlap.High || pair.Concrete() {
		t.Errorf("scored %d", pair.Score)
	}
}

func TestMembersOfAFamilyAreNoCollision(t *testing.T) {
	member := func(kind string) def {
		return def{"suggest-shared-team-" + kind, "Suggests shared " + kind + " from the team library that suit the open repository, skipping duplicates and flagging outdated ones.", ""}
	}
	if pair := pairOf(member("prompts"), member("snippets")); pair.Level() != overlap.Low {
		t.Errorf("scored %d", pair.Score)
	}
}

func TestASubjectSplitBetweenTwoStaysBelowHigh(t *testing.T) {
	expect(t, 0, int(overlap.High)-1, []scored{
		{
			a: def{"loom-pattern", "Designs Loom patterns with colour charts. Use when drafting a pattern, scaling a motif or choosing yarn for a sample.", ""},
			b: def{"loom-sample", "Weaves Loom samples from a pattern and its colour chart. Use when weaving a sample, counting warp threads or buying yarn.", ""},
		},
		{
			a: def{"support-ticket", "Writes a support ticket with steps, logs and screenshots. Use when asked to write a support ticket or report an outage.", ""},
			b: def{"task-ticket", "Writes a task ticket with steps, an owner and a deadline. Use when asked to write a task ticket or assign a chore.", ""},
		},
		{
			a: def{"logging", "Structured logging, log levels and log rotation in Kotlin.", ""},
			b: def{"django-logging", "Log levels, structured logging and log rotation.", ""},
		},
	})
}

func TestStepsOfOneWorkflowStayBelowHigh(t *testing.T) {
	expect(t, 0, int(overlap.High)-1, []scored{{
		a: def{"grade-essay", "Grades each essay against the rubric, counts citations and notes weak paragraphs. Use when marking is due.", ""},
		b: def{"flag-paragraph", "Flags a paragraph of an essay for a rewrite, with hints and model sentences. Use after the marks are in, before tutoring, at a parents evening, in a study group or for homework.", ""},
	}})
}

func TestCommandsOfOnePluginAreHighOnlyForARequestThatBothQuote(t *testing.T) {
	score := func(folder, quote string) int {
		files := map[string]string{
			"kit/.claude-plugin/plugin.json": `{"name": "kit"}`,
			folder + "/commands/poster.md":   "---\ndescription: Make a poster from an existing layout." + quote + "\n---\n",
			folder + "/commands/layout.md":   "---\ndescription: Make or edit a poster layout." + quote + "\n---\n",
		}
		r := read(files)
		return overlap.Build(r.Definitions).Score(r.Definitions[0], r.Definitions[1]).Score
	}
	const quote = ` Use when the user says "design my poster".`
	if loose, suite, quoting := score(".claude", ""), score("kit", ""), score("kit", quote); min(loose, quoting) < int(overlap.High) || suite >= int(overlap.High) {
		t.Errorf("scored %d in a project, %d in a plugin, and %d there with one quoted request", loose, suite, quoting)
	}
}

func TestManualSkillsCompeteOnlyWhenTyped(t *testing.T) {
	for other, want := range map[string]bool{"linkedinpost": true, "ghostwriter": false} {
		files := write(def.asSkill, def{other, "Write a LinkedIn post in my voice.", ""})
		files["skills/linkedin/SKILL.md"] = "---\nname: linkedin\ndescription: Write a LinkedIn post in my voice.\ndisable-model-invocation: true\n---\n"
		if pairs := overlap.Build(read(files).Definitions).All(int(overlap.Med)); len(pairs) > 0 != want {
			t.Errorf("%s: %d pairs", other, len(pairs))
		}
	}
}

func TestCommandsWithoutFrontMatterAreReadByTheirOpening(t *testing.T) {
	pairs := overlap.Build(read(map[string]string{
		".claude/commands/linkedin.md":     "# LinkedIn\r\n\r\nWrite a LinkedIn post about $ARGUMENTS.\r\n",
		".claude/commands/linkedinpost.md": "Draft a post for LinkedIn from my notes.",
	}).Definitions).All(int(overlap.High))
	if len(pairs) != 1 {
		t.Errorf("%d HIGH pairs", len(pairs))
	}
}
