package review

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
)

// Earlier is what is kept of a finding in an earlier report.
type Earlier struct {
	ID       string   `json:"id"`
	State    State    `json:"state"`
	Identity string   `json:"identity"`
	Rule     string   `json:"rule"`
	Codes    []string `json:"codes"`
	Severity string   `json:"severity"`
	Message  string   `json:"message"`
	Evidence string   `json:"evidence"`
}

type earlierReview struct {
	Name     string    `json:"name"`
	Path     string    `json:"path"`
	Version  int       `json:"review_version"`
	Findings []Earlier `json:"findings"`
	Gone     []Earlier `json:"earlier_findings"`
}

// Previous is an earlier report.
type Previous struct {
	reviews        []earlierReview
	byPath, byName map[string][]*earlierReview
}

var (
	errNotReview = message.Fixed("it is not the output of \"triggerlint review --format json\"", "它不是“triggerlint review --format json”的输出")
	errUnrelated = message.Fixed("the previous report reviews none of these skills", "上一份报告没有审阅这些技能中的任何一个")
)

// ParsePrevious reads a review that was printed as JSON.
func ParsePrevious(data []byte) (*Previous, error) {
	var document struct {
		Reviews []earlierReview `json:"reviews"`
	}
	if json.Unmarshal(data, &document) != nil || len(document.Reviews) == 0 {
		return nil, errNotReview.Err()
	}
	p := &Previous{reviews: document.Reviews, byPath: map[string][]*earlierReview{}, byName: map[string][]*earlierReview{}}
	for i := range p.reviews {
		r := &p.reviews[i]
		if r.Version < 1 || r.Version > largest || slices.ContainsFunc(slices.Concat(r.Findings, r.Gone), func(e Earlier) bool { return numberOf(e.ID) == 0 }) {
			return nil, errNotReview.Err()
		}
		p.byPath[r.Path], p.byName[r.Name] = append(p.byPath[r.Path], r), append(p.byName[r.Name], r)
	}
	return p, nil
}

// largest bounds the numbers that are read, so that counting on from them cannot overflow.
const largest = 1 << 30

// numberOf returns the number in a finding's ID, or 0.
func numberOf(id string) int {
	digits, ok := strings.CutPrefix(id, "F")
	if number, err := strconv.Atoi(digits); ok && err == nil && number > 0 && number < largest {
		return number
	}
	return 0
}

// of finds a skill's earlier review by path, or by name if it has moved. Text without a name continues a lone review.
func (p *Previous) of(r *Review, alone bool) *earlierReview {
	switch {
	case p == nil:
		return nil
	case len(p.byPath[r.Path]) > 0 && r.Path != workspace.StdinPath:
		return p.byPath[r.Path][0]
	case len(p.byName[r.Name]) == 1:
		return p.byName[r.Name][0]
	case alone && len(p.reviews) == 1 && (r.Name == "" || p.reviews[0].Name == "" || p.reviews[0].Path == r.Path):
		return &p.reviews[0]
	}
	return nil
}

// number gives each finding its earlier ID or the next free one, and lists the earlier findings that are gone.
// One that is gone is resolved only if its rule was decided this time.
func (p *Previous) number(r *Review, alone bool, decided func(Earlier) bool) {
	var earlier []Earlier
	if before := p.of(r, alone); before != nil {
		r.Version, earlier = before.Version+1, slices.Concat(before.Findings, before.Gone)
	}
	last, waiting, taken := 0, map[string][]int{}, make([]bool, len(earlier))
	for i, e := range earlier {
		last, waiting[e.Identity] = max(last, numberOf(e.ID)), append(waiting[e.Identity], i)
	}
	for i := range r.Findings {
		f, isNew := &r.Findings[i], r.Version > 1
		if same := waiting[f.Identity]; len(same) > 0 {
			f.ID, isNew = earlier[same[0]].ID, earlier[same[0]].State == Resolved
			taken[same[0]], waiting[f.Identity] = true, same[1:]
		} else {
			last++
			f.ID = "F" + strconv.Itoa(last)
		}
		if isNew && f.State == Open {
			f.State = New
		}
	}
	for i, e := range earlier {
		if taken[i] {
			continue
		}
		if e.State == Resolved || decided(e) {
			e.State = Resolved
		} else {
			e.State = Unchecked
		}
		r.Gone = append(r.Gone, e)
	}
	slices.SortStableFunc(r.Gone, func(a, b Earlier) int { return numberOf(a.ID) - numberOf(b.ID) })
}
