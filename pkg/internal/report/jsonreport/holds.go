package jsonreport

import (
	"io"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/engine/hold"
)

// HoldList is the document that "hold list" prints.
type HoldList struct {
	Version int    `json:"version"`
	Holds   []Hold `json:"holds"`
}

// WriteTickets prints held and released skills.
func WriteTickets(w io.Writer, tickets []finding.Ticket, lang message.Lang) error {
	return Encode(w, HoldList{Version, Map(tickets, func(t finding.Ticket) Hold { return FromTicket(t, lang) })})
}

// ReleaseList is the document that "hold verify" prints.
type ReleaseList struct {
	Version  int       `json:"version"`
	Releases []Release `json:"releases"`
}

// Release is one release file, and what it is worth.
type Release struct {
	File    string     `json:"file"`
	Skill   string     `json:"skill"`
	Status  hold.State `json:"status"`
	Why     string     `json:"why"`
	Signer  string     `json:"signer"`
	Reason  string     `json:"reason"`
	Kinds   []string   `json:"kinds"`
	Signed  string     `json:"signed"`
	Expires string     `json:"expires"`
}

// WriteJudgments prints what each release is worth.
func WriteJudgments(w io.Writer, judgments []hold.Judgment, lang message.Lang) error {
	return Encode(w, ReleaseList{Version, Map(judgments, func(j hold.Judgment) Release {
		s := j.Statement
		return Release{j.File, j.Skill, j.State, j.Why.In(lang), j.Signer, s.Reason, List(s.Kinds), s.Signed, s.Expires}
	})})
}
