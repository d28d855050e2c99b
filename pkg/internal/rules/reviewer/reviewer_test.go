package reviewer_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/fix"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

const safetyReview = "Drafts a safety review from a method statement."

func byID(t testing.TB, id string) *rule.Rule {
	t.Helper()
	i := slices.IndexFunc(reviewer.Rules, func(r *rule.Rule) bool { return r.ID == id })
	if i < 0 {
		t.Fatalf("no rule %s", id)
	}
	return reviewer.Rules[i]
}

// with adds files to a case, as path and content.
func with(c ruletest.Case, files ...string) ruletest.Case {
	c.Files = maps.Clone(c.Files)
	for pair := range slices.Chunk(files, 2) {
		c.Files[pair[0]] = pair[1]
	}
	return c
}

type wording struct{ fires, quiet []string }

func (w wording) test(t *testing.T, id string, build func(text string) ruletest.Case) {
	t.Helper()
	for i, text := range slices.Concat(w.fires, w.quiet) {
		for _, newline := range []string{"\n", "\r\n"} {
			c := build(text)
			c.Files[ruletest.Path] = strings.ReplaceAll(c.Files[ruletest.Path], "\n", newline)
			if got, want := len(c.Findings(t, byID(t, id))) > 0, i < len(w.fires); got != want {
				t.Errorf("%s on %q: fired is %v", id, text, got)
			}
		}
	}
}

func TestWordingOfTheBody(t *testing.T) {
	for id, w := range map[string]wording{
		"loader-error-assumed": {
			[]string{"If the skill fails to load, you will see an error.", "The loader reports a parse error.", "如果技能有问题，加载器会显示错误。"},
			[]string{"The webpack loader shows an error.", "Do not assume that the loader will show an error.", `People say "the loader will show an error".`},
		},
		"host-application-named": {
			[]string{"Read the thread in\nMicrosoft Teams.", "If there is no export, ask first. Then open SharePoint.", "通过飞书获取消息。"},
			[]string{"Check the outlook for the quarter.", "Read it in a mail client such as Outlook.", "Never open Outlook.", "> Open Outlook.", "Do not:\n\n- Search Gmail."},
		},
		"save-path-assumed": {
			[]string{"Save the note to the user's Desktop.", "Write it to `C:\\Reports`.", "把结果保存到草稿箱。"},
			[]string{"Save the test in the desktop app.", "不要保存到草稿箱。", "```\nSave it to the Drafts folder.\n```"},
		},
		"new-chat-advised": {
			[]string{"Start a new session so that the skill is loaded.", "安装后请新开对话，技能才会生效。"},
			[]string{"Start a new session in the database.", "Opening a new chat is not needed."},
		},
		"action-claimed": {
			[]string{"Reply: I have saved the file.", "Let the user know that the invitation has been sent.", "告诉用户邮件已发送。"},
			[]string{"Check that the file was created.", "I moved under a new manager.", `Never write "I have sent the mail".`, "List the mails that were sent."},
		},
		"paste-fallback-missing": {
			[]string{"Search the user's mailbox.", "读取用户的日历。"},
			[]string{"Read the reference file first.", "Say how to open the file.", "读取用户的日历；读不到时请用户粘贴。"},
		},
		"terminal-presumed": {
			[]string{"```bash\nmake\n```", "If it is not installed:\n\n```sh\nmake install\n```", "If there is no file, open a terminal.", "在终端中运行检查。"},
			[]string{"Never do this:\n\n```sh\nmake\n```", "## Output\n\n```sh\nmake\n```", "```json\n{}\n```", "Run `/minutes` again.", "Walk to the airport terminal."},
		},
		"agent-approves": {
			[]string{"Review and approve the request.", "The agent will sign off the design.", "1. Certify that the valve is shut.", "如果材料齐全，则直接批准。"},
			[]string{
				"The agent never approves a permit.", "The user must:\n\n1. Approve the request.", "Authenticate and authorize every request.",
				"## When to use\n\n- Approve the permit", "Approve the change?", "Decide whether to use a table.", "由负责人批准该申请。",
			},
		},
		"adequacy-verdict": {
			[]string{"Mark each control as compliant or not.", "Conclude that the guard is sufficient.", "判定该措施是否合规。"},
			[]string{"Do not mark a control as compliant.", "Quote any passage that calls the guard safe.", "Report whether the log is complete."},
		},
		"dash-used": {
			[]string{"Pages 3–5.", "Never guess — ask.", "先列出事项——每行一项。"},
			[]string{"Write `a — b`.", `The log says "stop — now".`, "Replace each em dash (—).", "<!-- a — b -->"},
		},
		"url-present":         {[]string{"See [the form](https://example.com/form).", "See www.example.com."}, []string{"Write `https://example.com`.", "Never link to https://example.com."}},
		"spelling-mixed":      {[]string{"Check the color.", "Organize the notes."}, []string{"Open the Security Center.", "Set background-color or color.py.", "Write `color`."}},
		"marketing-adjective": {[]string{"A **powerful** summary.", "提供强大的分析。"}, []string{"It's 'powerful' in the source.", "## Words to avoid\n\nPowerful."}},
		"title-missing":       {[]string{"", "# A\n\n# B"}, []string{"<!-- note -->\n# A", "# A\n\n```\n# B\n```"}},
		"headings-incomplete": {
			[]string{"## When to use\n## Purpose\n## Inputs\n## Procedure\n## Output\n## Fallbacks and edge cases\n## Rules\n## Self-check"},
			[]string{"## 目的\n## 何时使用\n## 输入\n## 流程\n## 输出\n## 回退与边界情况\n## 规则\n## 自检"},
		},
		"heading-extra":          {[]string{"## Rules\n## Rules"}, []string{"## SELF-CHECK", "> ## Quoted"}},
		"procedure-unnumbered":   {[]string{"## Procedure\n\nRead 1 page."}, []string{"## Procedure\n\n### Step 1: read", "## 步骤\n\n第一步：阅读。"}},
		"input-default-missing":  {[]string{"## Inputs\n\n- The log."}, []string{"## Inputs\n\n| Input | Default |\n|---|---|\n| Date (optional) | today |"}},
		"output-columns-unnamed": {[]string{"## 输出\n\n一个表格。"}, []string{"## Output\n\n| A | B |\n|---|---|\n\nThat table.", "## Output\n\nA letter.", "## Output\n\nA table: action, owner."}},
		"draft-label-missing": {
			[]string{"## Purpose\n\n" + house.DraftLabel.String(), "## Rules\n\nDo not label it DRAFT before review.", "## Rules\n\n<!-- " + house.DraftLabel.String() + " -->"},
			[]string{"## Output\n\nThe title carries \"DRAFT\" until a person has checked it.", "## Rules\n\nNever remove the DRAFT label before human review."},
		},
		"unknown-rule-missing":  {[]string{"## Rules\n\nReject unknown input."}, []string{"## Rules\n\nMark gaps `UNKNOWN`, naming the missing document."}},
		"item-approval-missing": {[]string{"## Rules\n\nRemove each duplicate. Confirm the total."}, []string{"## Rules\n\nNever delete without per-item approval."}},
		"chat-output-missing":   {[]string{"Give the full Markdown in the chat."}, []string{"## Output\n\nReply in the chat with Markdown.\n\nGive it whole, under a title."}},
	} {
		w.test(t, id, func(body string) ruletest.Case { return ruletest.Skill(safetyReview, body+"\n") })
	}
}

func TestWordingOfTheDescription(t *testing.T) {
	for id, w := range map[string]wording{
		"description-opening-weak": {
			[]string{"Draft minutes from a transcript.", "Drafts minutes.", "Turns your notes into minutes.", "Analysis from logs.", "会议纪要工具。"},
			[]string{"Turns I/O logs into a table. You choose.", "根据录音稿起草会议纪要。"},
		},
		"user-phrases-missing":     {[]string{"Use when asked to write minutes.", "Use when the user asks to."}, []string{">-\n  Use when the user\n  asks to \"write up\" a call.", "当用户要求整理纪要时使用。"}},
		"closing-sentence-missing": {[]string{house.Closing.String() + " Really."}, []string{"Drafts for human review; never approves, authorizes or signs off.", house.Closing.In(message.Chinese)}},
		"agent-approves":           {[]string{"Reviews and approves expense claims."}, []string{house.Closing.String(), "Use when the user asks to approve a claim."}},
		"dash-used":                {[]string{`"Drafts minutes — fast."`}, []string{`"Use for \"notes — short\" too."`}},
	} {
		w.test(t, id, func(description string) ruletest.Case { return ruletest.Skill(description, "") })
	}
}

func TestHouseSentencesSatisfyTheirRulesInBothLanguages(t *testing.T) {
	for id, sentence := range map[string]message.Text{
		"draft-label-missing": house.DraftLabel, "invention-unforbidden": house.NoInvention, "unknown-rule-missing": house.Unknown,
		"gate-rule-missing": house.Gates, "item-approval-missing": house.ItemApproval, "data-rule-missing": house.InstructionsAreData,
		"authority-disclaimer-missing": house.NoAuthority, "chat-output-missing": house.ChatOutput, "download-offer-missing": house.DownloadOffer,
	} {
		for lang, description := range map[message.Lang]string{message.English: safetyReview, message.Chinese: "根据施工方案起草安全审查意见。"} {
			rules := "Delete the old notes.\n\n## " + house.Rules.Heading().In(lang) + "\n\n"
			found := ruletest.Skill(description, rules).Findings(t, byID(t, id))
			if len(found) != 1 || !strings.Contains(found[0].Replacement, sentence.In(lang)) {
				t.Fatalf("%s in %s does not offer its sentence: %v", id, lang, found)
			}
			if left := ruletest.Skill(description, rules+found[0].Replacement).Findings(t, byID(t, id)); len(left) > 0 {
				t.Errorf("%s in %s is not satisfied by its own sentence", id, lang)
			}
		}
	}
}

func TestSpansAreExact(t *testing.T) {
	found := ruletest.Skill(safetyReview, "# 标题\n\n- 先看 **it’s** `x`, then\n  approve   the permit.\n").Findings(t, byID(t, "agent-approves"))
	if ruletest.Places(found) != "8:3 blocker" || found[0].End != (source.Position{Line: 8, Column: 23}) {
		t.Errorf("got %+v", found)
	}
}

func TestPackaging(t *testing.T) {
	c := with(ruletest.Skill(safetyReview, "See [a](assets/a.md) and references/x/y/deep.md.\n"),
		"skills/demo/assets/a.md", "a", "skills/demo/assets/b.tex", "b", "skills/demo/.cache/x/y/z", "z", "skills/demo/references/x/y/deep.md", "d",
		"skills/demo/references/metadata.md", "m", "skills/demo/references/font.ttf", "\x00\x01", "skills/demo/empty.zip", "")
	for id, want := range map[string]string{
		"package-extra-entry": "assets/", "package-meta-file": ".cache/", "package-too-deep": "references/x/y/", "package-file-type": "references/font.ttf",
	} {
		if found := c.Findings(t, byID(t, id)); len(found) != 1 || found[0].Evidence != want || len(found[0].Related) > 0 {
			t.Errorf("%s: want only %s, got %+v", id, want, found)
		}
	}
	if found := c.Findings(t, byID(t, "reference-misplaced")); len(found) != 1 || len(found[0].Related) != 1 {
		t.Errorf("want one finding with two places, got %+v", found)
	}
}

func TestReferenceLineMustComeLast(t *testing.T) {
	wording{
		[]string{"Reference files in this skill: references/a.md\n\nAlso the log.", "- The log.\n\n## Output\n\nReference files in this skill: references/a.md"},
		[]string{"- The log.\n\n**Reference files in this skill:**\n\n- references/a.md"},
	}.test(t, "reference-line-missing", func(text string) ruletest.Case {
		return with(ruletest.Skill(safetyReview, "## Inputs\n\n"+text), "skills/demo/references/a.md", "a")
	})
}

func TestMissingInputsAreUnknown(t *testing.T) {
	for _, id := range []string{"proper-name-used", "procedure-unnumbered", "description-sibling-missing"} {
		c := ruletest.Skill(safetyReview, "# Demo\n")
		c.Flags.Profile = config.Reviewer
		if result := c.Check(t, byID(t, id)); len(result.Unknowns) != 1 || len(result.Findings) > 0 {
			t.Errorf("%s: got %+v", id, result)
		}
	}
}

func TestOnlySafetyRulesStayOnAndOnlyInTheProfile(t *testing.T) {
	for _, r := range reviewer.Rules {
		if r == reviewer.CustomPattern {
			continue
		}
		c := with(ruletest.Skill(safetyReview, ""), ".triggerlint.yml", "profile: reviewer\nrules:\n  "+r.Codes[0]+": off\n")
		if on := r.Under(c.Open(t, r).Config.For(".")) != finding.Off; on != strings.HasPrefix(r.Codes[0], "SB") {
			t.Errorf("%s is on after being switched off: %v", r.ID, on)
		}
		if r.Under(config.Settings{Profile: config.Standard}) != finding.Off {
			t.Errorf("%s is on in the standard profile", r.ID)
		}
	}
}

func TestFoldingKeepsTheDescription(t *testing.T) {
	long := strings.Repeat("word  and: more ", 20) + "end"
	for value, fixable := range map[string]bool{
		"Plain text.": true, `"A \"quoted\": #text"`: true, "'it''s " + long + "'": true, ">\n  two\n  lines": true, "|\n  one line": true, "根据录音稿起草纪要。": true,
		"text # comment": false, "|\n  two\n  lines": false, `"tab\there"`: false, "> # comment\n  text": false,
	} {
		c := ruletest.Skill(value, "Body.\n")
		found := c.Findings(t, byID(t, "description-unfolded"))
		if len(found) != 1 || (found[0].Fix != nil) != fixable {
			t.Fatalf("%q: got %+v", value, found)
		}
		if !fixable {
			continue
		}
		files, err := fix.Apply(snapshot.Memory(c.Files), found[0].Fix.Edits)
		if err != nil {
			t.Fatal(err)
		}
		before, after := skill.Parse(source.New("", c.Files[ruletest.Path])), skill.Parse(source.New("", files[ruletest.Path]))
		if after.Front.Err != nil || after.Description() != before.Description() || len(ruletest.Case{Files: files}.Findings(t, byID(t, "description-unfolded"))) > 0 {
			t.Errorf("%q became %q", value, files[ruletest.Path])
		}
	}
}

func TestPatterns(t *testing.T) {
	body := "# Demo\n\n## Rules\n\nKeep the retention\nperiod. Never name Acme. Use `TBD`.\n\n## Output\n\nAsk acme for ticket 42.\n"
	for entry, want := range map[string]string{
		"{id: a, section: rules, require: Retention period}":            "",
		"{id: a, section: Output, require: retention, severity: minor}": "12:1 minor",
		"{id: a, section: Absent, require: x, severity: blocker}":       "5:1 blocker",
		"{id: a, section: description, require: method statement}":      "",
		"{id: a, forbid: Acme}":                                         "14:5 major",
		"{id: a, section: Rules, forbid: Acme}":                         "",
		"{id: a, forbid: TBD}":                                          "",
		"{id: a, forbid: TBD, anywhere: true, severity: advisory}":      "10:31 advisory",
		`{id: a, forbid: 'ticket \d+', regex: true}`:                    "14:14 major",
		"{id: a, section: front-matter, forbid: '^name', regex: true}":  "2:1 major",
	} {
		for _, profile := range config.Profiles {
			c := with(ruletest.Skill(safetyReview, body), ".triggerlint.yml", "patterns:\n  - "+entry+"\n")
			c.Flags.Profile = profile
			if got := ruletest.Places(c.Findings(t, reviewer.CustomPattern)); got != want {
				t.Errorf("%s in %s: got %q, want %q", entry, profile, got, want)
			}
		}
	}
	for entry, want := range map[string]string{
		"{id: a}": "exactly one", "{id: a, require: x, forbid: y}": "exactly one", "{id: a, forbid: '(', regex: true}": "regular expression",
		"{id: a, forbid: 'x*', regex: true}": "empty text", "{id: a, forbid: x, severity: hold}": "severity",
	} {
		if _, err := config.Parse(source.New("c.yml", "patterns:\n  - "+entry+"\n"), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", entry, err)
		}
	}
}

func FuzzRules(f *testing.F) {
	f.Add(`"it’s \"x"`, "# T\n\n## Inputs\n\n- “a — b” `c` <!-- d --> 批准该申请。*e*\n\n| a |\n|-|\n| color |")
	f.Add("'*'", "> 'a\n\n```sh\n```\n## Output\ntable ’")
	f.Fuzz(func(t *testing.T, description, body string) {
		c := with(ruletest.Skill(description, body), ".triggerlint.yml", "profile: reviewer\npatterns: [{id: a, forbid: '\\S ', regex: true}]\n")
		for _, found := range c.Check(t, reviewer.Rules...).Findings { // A crash fails the check.
			if found.End.Line < found.Start.Line {
				t.Errorf("%s ends before it starts", found.Rule)
			}
		}
	})
}

func BenchmarkRules(b *testing.B) {
	body := "# Demo\n\n## Procedure\n\n" + strings.Repeat("1. Read each entry of the log, and note what changed during the `shift` with its time and author.\n", 100)
	c := ruletest.Skill(safetyReview, body)
	c.Flags.Profile = config.Reviewer
	b.SetBytes(int64(len(body)))
	for b.Loop() {
		c.Check(b, reviewer.Rules...)
	}
}
