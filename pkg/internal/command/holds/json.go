package holds

import (
	"cmp"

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

func (all tickets) document(lang message.Lang) HoldList {
	return HoldList{jsonreport.Version, jsonreport.Map(all, func(t finding.Ticket) jsonreport.Hold { return jsonreport.FromTicket(t, lang) })}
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

func (all releases) document(lang message.Lang) ReleaseList {
	return ReleaseList{jsonreport.Version, jsonreport.Map(all, func(j hold.Judgment) ReleaseJSON {
		s := j.Statement
		return ReleaseJSON{j.File, j.Skill, j.State, j.Why.In(lang), j.Signer, s.Reason, cmp.Or(s.Covers, hold.Files), jsonreport.List(s.Kinds), s.Signed, s.Expires}
	})}
}
