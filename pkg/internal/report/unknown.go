package report

import (
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// UnknownGroup is the rules that could not decide about one path for one reason. It has none when all are affected.
type UnknownGroup struct {
	Path   string
	Reason message.Text
	Rules  []string
}

// GroupUnknowns gathers unknowns by path and reason, in their order.
func GroupUnknowns(unknowns []finding.Unknown) []UnknownGroup {
	var groups []UnknownGroup
	index := map[[2]string]int{}
	for _, u := range unknowns {
		key := [2]string{u.Path, u.Reason.String()}
		if _, seen := index[key]; !seen {
			index[key], groups = len(groups), append(groups, UnknownGroup{Path: u.Path, Reason: u.Reason})
		}
		if group := &groups[index[key]]; u.Rule != "" {
			group.Rules = append(group.Rules, u.Rule)
		}
	}
	return groups
}
