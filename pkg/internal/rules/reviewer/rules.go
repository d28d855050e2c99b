// Package reviewer holds the rules on the draft-only house style of the reviewer profile, and the user's own patterns.
package reviewer

import (
	"path"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Rules lists the package's rules.
var Rules = []*rule.Rule{
	loaderErrorAssumed, descriptionUnfolded,
	descriptionOpeningWeak, userPhrasesMissing, descriptionSiblingMissing, closingSentenceMissing,
	titleMissing, headingsIncomplete, headingExtra, sectionSiblingMissing, referenceLineMissing, referenceMisplaced,
	procedureUnnumbered, inputDefaultMissing, outputColumnsUnnamed,
	hostApplicationNamed, savePathAssumed, newChatAdvised, actionClaimed, chatOutputMissing, downloadOfferMissing,
	pasteFallbackMissing, terminalPresumed,
	draftLabelMissing, inventionUnforbidden, unknownRuleMissing, gateRuleMissing, itemApprovalMissing, dataRuleMissing,
	authorityDisclaimerMissing, agentApproves, adequacyVerdict,
	bodyOverLimit, bodyOffTarget, bodyTooShort,
	dashUsed, urlPresent, properNameUsed, spellingMixed, marketingAdjective, paddingPhrase,
	packageExtraEntry, packageMetaFile, packageTooDeep, packageFileType, packageScript,
	CustomPattern,
}

// OnSight reports whether a rule finds text that must not be there. What it finds in part of a file is a fault
// whatever the rest says, though finding nothing there proves nothing.
func OnSight(r *rule.Rule) bool {
	return slices.Contains([]*rule.Rule{
		loaderErrorAssumed, headingExtra, hostApplicationNamed, savePathAssumed, newChatAdvised, actionClaimed, terminalPresumed,
		agentApproves, adequacyVerdict, bodyOverLimit, dashUsed, urlPresent, properNameUsed, spellingMixed, marketingAdjective, paddingPhrase,
	}, r)
}

// AlsoBreaks returns the code of a further review rule that a finding's cause breaks, or "". That rule stays silent,
// so that one cause is reported once, but it has not passed.
func AlsoBreaks(f *finding.Finding) string {
	switch {
	case f.Rule == bodyOverLimit.ID || f.Rule == bodyTooShort.ID:
		return bodyOffTarget.Codes[0]
	case f.Rule == packageMetaFile.ID && !inReferences(path.Dir(f.Skill), f.Path):
		return packageExtraEntry.Codes[0]
	case f.Rule == packageScript.ID:
		return packageFileType.Codes[0]
	}
	return ""
}
