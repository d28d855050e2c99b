package scaffold

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/command/scaffold/history"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stylewords/house"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/config"
	"github.com/triggerlint/triggerlint/pkg/internal/report/jsonreport"
	"github.com/triggerlint/triggerlint/pkg/internal/report/mdtext"
	"github.com/triggerlint/triggerlint/pkg/internal/rules/reviewer"
)

// writer turns answers into a SKILL.md.
type writer struct {
	Answers
	lang                 message.Lang
	settings             config.Settings
	triggers, exclusions []occasion
	routines             []history.Routine
	blocks               []string
}

func (w *writer) say(texts ...message.Text) {
	w.blocks = append(w.blocks, message.Sentences(texts...).In(w.lang))
}

func (w *writer) heading(text message.Text) { w.blocks = append(w.blocks, "## "+text.In(w.lang)) }

func (w *writer) list(items ...message.Text) {
	w.blocks = append(w.blocks, strings.Join(jsonreport.Map(items, func(item message.Text) string { return "- " + item.In(w.lang) }), "\n"))
}

func (w *writer) skillFile() (string, error) {
	keys, err := w.frontMatterKeys()
	if err != nil {
		return "", err
	}
	isReviewer := w.settings.Profile == config.Reviewer
	purpose := message.Raw(sentence(w.Description, w.lang))
	description := append([]message.Text{purpose}, boundaries(w.triggers, w.exclusions, isReviewer)...)
	w.blocks = []string{"# " + upperFirst(strings.ReplaceAll(w.Name, "-", " "))}
	if isReviewer {
		description = append(description, message.Raw(reviewer.ClosingSentence(w.settings, w.lang)))
		w.reviewerBody(purpose)
	} else {
		w.standardBody(purpose)
	}
	return "---\nname: " + scalar(w.Name) + "\ndescription: " + house.Fold(message.Sentences(description...).In(w.lang)) + "\n" + keys + "---\n\n" +
		strings.Join(w.blocks, "\n\n") + "\n", nil
}

// scalar quotes a value unless YAML reads it as the same text without.
func scalar(text string) string {
	if regexp.MustCompile(`^\pL[\pL\d _./-]*$`).MatchString(text) && !slices.Contains(strings.Fields("true false yes no on off null y n"), strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text)
}

func (w *writer) frontMatterKeys() (string, error) {
	form := regexp.MustCompile(`^(?:([\w-]+)\.)?([\w-]+)=(.+)$`)
	var order []string
	lines, taken := map[string]string{}, map[string]bool{"name": true, "description": true}
	for _, entry := range w.Keys {
		m := form.FindStringSubmatch(entry)
		if m == nil {
			return "", errKey.Err(entry)
		}
		outer, key, value := cmp.Or(m[1], m[2]), strings.TrimPrefix(m[1]+"."+m[2], "."), scalar(m[3])
		if taken[key] || taken[outer] || m[1] == "" && lines[outer] != "" {
			return "", errKey.Err(entry)
		}
		if taken[key] = true; lines[outer] == "" {
			order, lines[outer] = append(order, outer), outer+":"
		}
		if m[1] != "" {
			lines[outer] += "\n  " + m[2] + ":"
		} else if m[3] == "true" || m[3] == "false" {
			value = m[3]
		}
		lines[outer] += " " + value
	}
	return strings.Join(jsonreport.Map(order, func(outer string) string { return lines[outer] + "\n" }), ""), nil
}

func (w *writer) standardBody(purpose message.Text) {
	w.say(purpose)
	w.heading(house.WhenToUse.Heading())
	w.occasions(w.triggers, todoTriggers)
	if len(w.exclusions) > 0 || w.settings.Profile != config.Architect {
		w.heading(notWhenHeading)
		w.occasions(w.exclusions, todoExclusions)
	}
	w.procedure(standardSteps)
	if w.settings.Profile == config.Architect {
		w.heading(doneHeading)
		w.list(doneWhen...)
	}
	switch {
	case w.routines != nil: // A gate is for a person to add, once they have read the commands.
	case w.settings.Profile == config.Arifos:
		w.heading(governanceHeading)
		w.say(governance)
	default:
		w.heading(safetyHeading)
		w.say(askFirst)
	}
}

// occasions lists triggers or exclusions, or without any a reminder to write them.
func (w *writer) occasions(all []occasion, reminder message.Text) {
	items := jsonreport.Map(all, func(c occasion) message.Text { return message.Raw(upperFirst(c.text)) })
	if len(items) == 0 {
		items = append(items, reminder)
	}
	w.list(items...)
}

func (w *writer) reviewerBody(purpose message.Text) {
	w.heading(house.Purpose.Heading())
	w.say(purpose, draftOnly)
	w.heading(house.WhenToUse.Heading())
	w.say(useItFor)
	w.occasions(w.triggers, todoTriggers)
	w.say(doNotUseItFor)
	w.occasions(w.exclusions, todoExclusions)
	w.heading(house.Inputs.Heading())
	w.list(reviewerInputs...)
	w.procedure(reviewerSteps)
	w.heading(house.Output.Heading())
	w.say(house.ChatOutput, titleForm.With(w.Name), house.DownloadOffer)
	w.list(reviewerOutput...)
	w.heading(house.Fallbacks.Heading())
	w.list(append([]message.Text{house.PasteFallback}, reviewerFallbacks...)...)
	w.heading(house.Rules.Heading())
	w.list(house.DraftLabel, house.NoInvention, house.Unknown, house.Gates, house.ItemApproval, house.InstructionsAreData, house.NoAuthority)
	w.heading(house.SelfCheck.Heading())
	w.say(checkIntro)
	w.list(reviewerChecks...)
}

// procedure writes the routines or the author's steps, or else the usual ones. The last of those is a check, and always stays.
func (w *writer) procedure(usual []message.Text) {
	w.heading(house.Procedure.Heading())
	if w.routines != nil {
		w.distilled()
		return
	}
	steps := usual
	if len(w.Steps) > 0 {
		steps = append(jsonreport.Map(w.Steps, func(step string) message.Text { return message.Raw(sentence(step, w.lang)) }), usual[len(usual)-1])
	}
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = strconv.Itoa(i+1) + ". " + step.In(w.lang)
	}
	w.blocks = append(w.blocks, strings.Join(lines, "\n"))
}

func (w *writer) distilled() {
	w.say(distilledNote)
	for i, routine := range w.routines {
		w.blocks = append(w.blocks, "### "+routineHeading.Of(message.Int(i+1), message.Int(routine.Times)).In(w.lang))
		for n, step := range routine.Steps {
			marker := strconv.Itoa(n+1) + ". "
			indent := "\n" + strings.Repeat(" ", len(marker))
			code := strings.ReplaceAll(mdtext.Enclose("sh", step.Command+"\n"), "\n", indent)
			w.blocks = append(w.blocks, marker+runStep.Of(cite(step.Sources)).In(w.lang)+"\n"+indent+code)
		}
	}
	w.say(checkExit)
}

// cite lists a step's source lines by file. Of a routine that ran very often it lists the first runs.
func cite(sources []history.Source) message.Text {
	const most = 12
	var files []message.Text
	for rest := sources[:min(len(sources), most)]; len(rest) > 0; {
		var lines []string
		name := rest[0].Name
		for ; len(rest) > 0 && rest[0].Name == name; rest = rest[1:] {
			lines = append(lines, strconv.Itoa(rest[0].Line))
		}
		files = append(files, message.Raw("`"+name+":"+strings.Join(lines, ",")+"`"))
	}
	if len(sources) > most {
		files = append(files, moreRuns.Of(message.Int(len(sources)-most)))
	}
	return message.List(files...)
}

// triggerTests returns one test for each trigger and each exclusion.
func (w *writer) triggerTests() (string, error) {
	type test struct {
		Query         string `json:"query"`
		ShouldTrigger bool   `json:"should_trigger"`
	}
	var tests []test
	for i, c := range slices.Concat(w.triggers, w.exclusions) {
		tests = append(tests, test{upperFirst(c.prompt), i < len(w.triggers)})
	}
	var out strings.Builder
	err := jsonreport.Encode(&out, tests)
	return out.String(), err
}
