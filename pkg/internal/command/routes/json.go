package routes

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/route"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
)

// Routes is the JSON of the route command.
type Routes struct {
	Version int     `json:"version"`
	Note    string  `json:"note"`
	Routes  []Route `json:"routes"`
}

// Route is one prompt and its matches, best first.
type Route struct {
	Prompt  string  `json:"prompt"`
	Matches []Match `json:"matches"`
}

// Match is one skill that a prompt could reach.
type Match struct {
	Name     string  `json:"name"`
	Path     string  `json:"path"`
	Score    float64 `json:"score"`
	Words    []Word  `json:"words"`
	Excluded string  `json:"excluded,omitempty"`
	Typed    bool    `json:"typed,omitempty"`
}

// Word is a word of the prompt that counted.
type Word struct {
	Word  string  `json:"word"`
	Field string  `json:"field"`
	Score float64 `json:"score"`
}

// Tests is the JSON of the test command.
type Tests struct {
	Version int    `json:"version"`
	Note    string `json:"note"`
	Passed  int    `json:"passed"`
	Failed  int    `json:"failed"`
	Skipped int    `json:"skipped"`
	Tests   []Test `json:"tests"`
}

// Test is the outcome of one test.
type Test struct {
	Skill         string       `json:"skill"`
	Path          string       `json:"path"`
	Line          int          `json:"line"`
	Prompt        string       `json:"prompt"`
	ShouldTrigger bool         `json:"should_trigger"`
	Expected      string       `json:"expected"`
	Status        route.Status `json:"status"`
	Message       string       `json:"message"`
	Rank          int          `json:"rank"`
	Reached       *Match       `json:"reached"`
}

func fromMatch(m route.Match) Match {
	return Match{
		Name: m.Name, Path: m.Display(), Score: m.Score, Excluded: m.Excluded, Typed: m.Typed,
		Words: jsonreport.Map(m.Words, func(w route.Word) Word { return Word{w.Text, w.Field.String(), w.Score} }),
	}
}

// routesDocument has the routes in the order of their prompts.
func routesDocument(routes []route.Route, lang message.Lang) Routes {
	convert := func(r route.Route) Route { return Route{r.Prompt, jsonreport.Map(r.Matches, fromMatch)} }
	return Routes{jsonreport.Version, route.Caveat.In(lang), jsonreport.Map(routes, convert)}
}

// testsDocument has every outcome.
func testsDocument(outcomes []route.Outcome, lang message.Lang) Tests {
	tally := route.Count(outcomes)
	return Tests{
		Version: jsonreport.Version, Note: route.Caveat.In(lang), Passed: tally.Passed, Failed: tally.Failed, Skipped: tally.Skipped,
		Tests: jsonreport.Map(outcomes, func(o route.Outcome) Test {
			test := Test{
				Path: o.File.Path, Line: o.Line(), Prompt: o.Prompt, ShouldTrigger: o.ShouldTrigger(), Expected: o.Expected,
				Status: o.Status, Message: o.Explain().In(lang), Rank: o.Rank,
			}
			if o.Owner != nil {
				test.Skill = o.Owner.Path
			}
			if o.Reached != nil {
				test.Reached = new(fromMatch(*o.Reached))
			}
			return test
		}),
	}
}
