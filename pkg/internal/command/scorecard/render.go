package scorecard

import (
	"fmt"
	"math"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/page"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
)

var (
	title       = message.New("Scorecard of {0} {0|definition|definitions}", "{0} 个定义的记分卡")
	header      = []message.Text{message.Fixed("Metric", "指标"), message.Fixed("Value", "数值"), message.Fixed("Target", "目标"), message.Fixed("Status", "状态"), message.Fixed("Formula", "计算方式")}
	eachSkill   = message.Fixed("Each skill", "各技能")
	skillColumn = message.Fixed("Skill", "技能")
	legend      = message.Fixed("A figure in bold misses its target. UNKNOWN means that there was nothing to count.", "加粗的数值未达目标。UNKNOWN 表示没有可统计的数据。")
	over        = message.New("over {0}", "高于 {0}")
	atMost      = message.New("at most {0}", "不高于 {0}")
	because     = message.New("UNKNOWN: {0}", "UNKNOWN：{0}")
	statuses    = map[Status]message.Text{Met: message.Fixed("MET", "达标"), Missed: message.Fixed("MISSED", "未达标")}
)

func target(m Metric) message.Text {
	switch figure := fmt.Sprintf("%.2f", m.Target); {
	case m.AtMost && m.Target > 0:
		return atMost.With(figure)
	case m.AtMost || m.Target == 1:
		return message.Raw(figure)
	default:
		return over.With(figure)
	}
}

func value(s Share) string {
	if s.Total == 0 {
		return string(Unknown)
	}
	return fmt.Sprintf("%.2f (%d/%d)", s.Value(), s.Count, s.Total)
}

// layOut sets out the registry's figures with their formulas, and then a row for each skill.
func (card *Card) layOut(p *page.Page) {
	var overall [][]page.Cell
	columns := []message.Text{skillColumn}
	for i, m := range card.Metrics {
		status, known := statuses[m.Judge(card.Overall[i])]
		if !known {
			status = because.Of(m.Lacking)
		}
		overall = append(overall, []page.Cell{page.Text(m.Title), page.Raw(value(card.Overall[i])), page.Text(target(m)), page.Text(status), page.Text(m.Formula)})
		columns = append(columns, m.Title)
	}
	p.Heading(1, title.Of(message.Int(len(card.Skills))))
	p.Table(header, overall)
	p.Heading(2, eachSkill)
	p.Say(legend)
	p.MarkupTable(columns, jsonreport.Map(card.Skills, func(s SkillRow) []string {
		cells := []string{mdtext.CellCode(strings.TrimSuffix(s.Path, "/SKILL.md"))}
		for i, m := range card.Metrics {
			cell := value(s.Row[i])
			if m.Judge(s.Row[i]) == Missed {
				cell = "**" + cell + "**"
			}
			cells = append(cells, cell)
		}
		return cells
	}))
}

// Document is the scorecard's JSON.
type Document struct {
	Version int      `json:"version"`
	Metrics []Figure `json:"metrics"`
	Skills  []Skill  `json:"skills"`
}

// Skill is one definition's figures.
type Skill struct {
	Name    string   `json:"name"`
	Path    string   `json:"path"`
	Metrics []Figure `json:"metrics"`
}

// Figure is one metric. Its value is null when it is UNKNOWN. Only the registry's figures repeat the formula.
type Figure struct {
	ID      string   `json:"id"`
	Value   *float64 `json:"value"`
	Count   int      `json:"count"`
	Total   int      `json:"total"`
	Target  float64  `json:"target"`
	Status  Status   `json:"status"`
	Formula string   `json:"formula,omitempty"`
	Lacking string   `json:"lacking,omitempty"`
}

// document has the same figures for JSON.
func (card *Card) document(lang message.Lang) Document {
	figures := func(row Row) (all []Figure) {
		for i, m := range card.Metrics {
			f := Figure{ID: m.ID, Count: row[i].Count, Total: row[i].Total, Target: m.Target, Status: m.Judge(row[i])}
			if f.Status != Unknown {
				f.Value = new(math.Round(row[i].Value()*1e4) / 1e4)
			}
			all = append(all, f)
		}
		return all
	}
	overall := figures(card.Overall)
	for i, m := range card.Metrics {
		if overall[i].Formula = m.Formula.In(lang); overall[i].Status == Unknown {
			overall[i].Lacking = m.Lacking.In(lang)
		}
	}
	skills := jsonreport.Map(card.Skills, func(s SkillRow) Skill { return Skill{s.Name, s.Path, figures(s.Row)} })
	return Document{jsonreport.Version, overall, skills}
}
