package reviewer

import (
	"testing"

	"github.com/triggerlint/triggerlint/pkg/internal/rule"
	"github.com/triggerlint/triggerlint/pkg/internal/test/ruletest"
)

func TestASkillInTheHouseStylePasses(t *testing.T) {
	for _, c := range []struct {
		rule  *rule.Rule
		body  string
		fires bool
	}{
		{draftLabelMissing, "## Output\n\nThe title is DRAFT-minutes. The chair decides whether they are adopted.", false},
		{draftLabelMissing, "## Output\n\nDraft a title for the minutes.", true},
		{itemApprovalMissing, "## Rules\n\n- The agent only proposes text: it changes, moves and deletes nothing.", false},
		{itemApprovalMissing, "## Rules\n\n- Never delete a note.", false},
		{itemApprovalMissing, "## Procedure\n\n1. Delete the old notes.", true},
		{hostApplicationNamed, "Use the Word skill to build the file.", true},
		{hostApplicationNamed, "If there is a PDF tool, use the PDF tool.", false},
		{hostApplicationNamed, "For agendas, use the meeting-agenda skill.", false},
	} {
		if found := (ruletest.Case{Files: saying(c.body)}).Findings(t, c.rule); len(found) > 0 != c.fires {
			t.Errorf("%s on %q: got %d findings", c.rule.ID, c.body, len(found))
		}
	}
}
