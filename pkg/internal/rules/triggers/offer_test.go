package triggers

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestOnlyANearMissIsOffered(t *testing.T) {
	const own = "Checks Hive SQL for syntax errors in warehouse queries. Use when checking a Hive SQL query."
	const spark = "A Spark SQL linter that finds syntax errors in warehouse queries on a busy cluster. "
	for name, c := range map[string]struct {
		own      string
		siblings map[string]string
		want     string
	}{
		"the nearest of its requests": {own, map[string]string{"spark-sql": spark + "Use when caching Spark SQL query plans, or tuning a Spark SQL query."}, "Tuning a Spark SQL query"},
		"a far request":               {own, map[string]string{"spark-sql": spark + "Use when rotating Spark SQL cluster keytabs nightly."}, ""},
		"work that it speaks of": {
			own + " Knows Spark.", map[string]string{"spark-sql-tuning": spark + "Use when tuning a Spark SQL query cache."}, "",
		},
		"nothing of its name": {own, map[string]string{"spark": spark + "Use when checking a Spark query."}, ""},
		"a name with two meanings": {
			own, map[string]string{"spark-sql": spark + "Use when tuning a Spark SQL query.", "more/spark-sql": "Books train tickets."}, "",
		},
	} {
		files := map[string]string{ruletest.Path: skillText("hive-sql", c.own, "")}
		for folder, description := range c.siblings {
			files["skills/"+folder+"/SKILL.md"] = skillText(path.Base(folder), description, "")
		}
		got := "no finding"
		for _, f := range (ruletest.Case{Files: files}).Findings(t, exclusionsMissing) {
			if f.Skill == ruletest.Path {
				got = ""
				if before, _, ok := strings.Cut(f.Replacement, ": use `"); ok {
					got = before[strings.LastIndex(before, "- ")+2:]
				}
			}
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAFamilyOffersEachOthersRequests(t *testing.T) {
	files := map[string]string{}
	for name, description := range map[string]string{
		"pdf-merge": "Merges PDF files. Use when the user asks to merge PDF files, combine scanned pages into one PDF, or append a cover page.",
		"pdf-split": "Splits PDF files. Use when the user asks to split a PDF into chapters, extract a page range, or save each page apart.",
		"pdf-sign":  "Signs PDF files. Use when the user asks to sign a PDF contract, add a digital signature, or verify a signature.",
		"pdf-forms": "Fills in PDF forms. Use when the user asks to fill in a PDF form, list the fields of a form, or flatten a completed form.",
	} {
		files["skills/"+name+"/SKILL.md"] = skillText(name, description, "")
	}
	found := ruletest.Case{Files: files}.Findings(t, exclusionsMissing)
	for _, f := range found {
		if strings.Count(f.Replacement, "instead.") != 3 || f.Fix == nil {
			t.Errorf("%s is offered %q", f.Skill, f.Replacement)
		}
	}
	if len(found) != len(files) {
		t.Errorf("%d findings", len(found))
	}
}

func TestASiblingThatIsTooFarOrTooNearIsNotOffered(t *testing.T) {
	const asked = " Use when the user asks to "
	for name, c := range map[string]struct {
		own, sibling, description string
		offered                   bool
	}{
		"a neighbour": {"Measures a seed bed for soil moisture and frost." + asked + "measure a seed bed.",
			"seed-watering", "Waters a seed bed by its soil moisture." + asked + "water a seed bed.", true},
		"a word of the name": {"Measures how deep seed lies in soil." + asked + "measure seed depth.",
			"seed-funding", "Drafts a pitch for investors, with a valuation and a cap table." + asked + "raise seed funding.", false},
		"much of that one word": {"Measures seed." + asked + "measure seed.",
			"seed-funding", "Raises seed funding." + asked + "raise seed funding.", false},
		"a rival for the request": {"Measures a seed bed for soil moisture and frost." + asked + "measure soil moisture in a seed bed, or warn of frost.",
			"seed-probe", "Checks garden soil for moisture, acidity and frost." + asked + "probe seed bed moisture with a rod, measure soil moisture, or warn of frost.", false},
	} {
		files := map[string]string{
			ruletest.Path:                       skillText("seed-measure", c.own, ""),
			"skills/" + c.sibling + "/SKILL.md": skillText(c.sibling, c.description, ""),
			"skills/tickets/SKILL.md":           skillText("tickets", "Books train tickets.", ""),
			"skills/bread/SKILL.md":             skillText("bread", "Bakes rye loaves.", ""),
			"skills/piano/SKILL.md":             skillText("piano", "Tunes an upright piano.", ""),
		}
		offered := slices.ContainsFunc(ruletest.Case{Files: files}.Findings(t, exclusionsMissing), func(f *finding.Finding) bool {
			return f.Skill == ruletest.Path && strings.Contains(f.Replacement, "instead.")
		})
		if offered != c.offered {
			t.Errorf("%s: offered %t", name, offered)
		}
	}
}

func TestTheNamesHaveToShowThatTwoSkillsCanBeConfused(t *testing.T) {
	const (
		checks = "Checks a %[1]s kiln for cracked bricks and leaking seals. Use when checking a %[1]s kiln."
		posts  = "Writes %[1]s posts with a hook and hashtags. Use when writing a %[1]s post."
	)
	for _, c := range []struct {
		form, names string
		offered     bool
	}{
		{checks, "gas-kiln-check coal-kiln-check wood-kiln-check salt-kiln-check soda-kiln-check", true},
		{checks, "gas coal", false},
		{posts, "reddit-posts tumblr-posts", true},
		{posts, "reddit-posts tumblr-posts flickr-posts mastodon-posts weibo-posts", true},
	} {
		files := map[string]string{}
		for i, other := range strings.Fields("tickets bread piano sails roofs lawns") {
			files["skills/"+other+"/SKILL.md"] = skillText(other, fmt.Sprintf("Mends %s in %d ways.", other, i), "")
		}
		for name := range strings.FieldsSeq(c.names) {
			subject, _, _ := strings.Cut(name, "-")
			files["skills/"+name+"/SKILL.md"] = skillText(name, fmt.Sprintf(c.form, subject), "")
		}
		offered := slices.ContainsFunc(ruletest.Case{Files: files}.Findings(t, exclusionsMissing), func(f *finding.Finding) bool {
			return strings.Contains(f.Replacement, "instead.")
		})
		if offered != c.offered {
			t.Errorf("%s: offered %t", c.names, offered)
		}
	}
}

func TestATemplateSpellsItsSubjectAsTheSkillDoes(t *testing.T) {
	for name, want := range map[string]string{"aws-ami-builder": "AWS AMI builder", "create-ami": `"create AMI"`} {
		files := map[string]string{ruletest.Path: skillText(name, "Bakes AMIs for AWS. Use when baking an image.", "")}
		if found := (ruletest.Case{Files: files}).Findings(t, exclusionsMissing); !strings.Contains(found[0].Replacement, "mention "+want+" but") {
			t.Errorf("%s: got %q", name, found[0].Replacement)
		}
	}
}
