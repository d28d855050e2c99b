package holds

import (
	"cmp"
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// HoldList is the document that "hold list" prints.
type HoldList struct {
	Version int               `json:"version"`
	Holds   []jsonreport.Hold `json:"holds"`
}

func encodeTickets(w io.Writer, tickets []finding.Ticket, lang message.Lang) error {
	return jsonreport.Encode(w, HoldList{jsonreport.Version, jsonreport.Map(tickets, func(t finding.Ticket) jsonreport.Hold { return jsonreport.FromTicket(t, lang) })})
}

// ReleaseList is the document that "hold verify" prints.
type ReleaseList struct {
	Version  int           `json:"version"`
	Releases []ReleaseJSON `json:"releases"`
}

// ReleaseJSON is one release file, and what it is worth.
type ReleaseJSON struct {
	File    string        `json:"file"`
	Skill   string        `json:"skill"`
	Status  hold.State    `json:"status"`
	Why     string        `json:"why"`
	Signer  string        `json:"signer"`
	Reason  string        `json:"reason"`
	Covers  hold.Coverage `json:"covers"`
	Kinds   []string      `json:"kinds"`
	Signed  string        `json:"signed"`
	Expires string        `json:"expires"`
}

func encodeJudgments(w io.Writer, judgments []hold.Judgment, lang message.Lang) error {
	return jsonreport.Encode(w, ReleaseList{jsonreport.Version, jsonreport.Map(judgments, func(j hold.Judgment) ReleaseJSON {
		s := j.Statement
		return ReleaseJSON{j.File, j.Skill, j.State, j.Why.In(lang), j.Signer, s.Reason, cmp.Or(s.Covers, hold.Files), jsonreport.List(s.Kinds), s.Signed, s.Expires}
	})})
}
