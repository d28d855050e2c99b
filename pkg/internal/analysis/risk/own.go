package risk

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/stepwords"
)

// ownWork are the ways in which the rest of its file shows that an operation touches only what the skill made.
var ownWork = []reason.Test[*Operation]{
	{Reason: action.MadeBySkill, Holds: (*Operation).deletesResult},
	{Reason: action.MadeBySkill, Holds: (*Operation).dropsRenamedTable},
	{Reason: action.MadeBySkill, Holds: (*Operation).emptiesTemporaryTable},
	{Reason: action.MadeBySkill, Holds: (*Operation).deletesOwnRecords},
	{Reason: action.MadeBySkill, Holds: (*Operation).deletesUpload},
	{Reason: action.MadeBySkill, Holds: (*Operation).clearsUpEarlierStep},
	{Reason: action.TrivialObject, Holds: (*Operation).deletesFromMemory},
	{Reason: action.Scratch, Holds: (*Operation).cleansGeneratedPaths},
	{Reason: action.Authenticates, Holds: (*Operation).storesForOneCall},
}

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	// deletionOf has the collection that a call deletes from, and the variable that is, or holds, its only argument.
	deletionOf     = pattern(`(\w+)\.(?:delete|remove|destroy)\w*\(\s*(?:\w+=)?(\w+)[\w.\[\]"']*\s*\)`)
	creation       = pattern(`^ *= *(?:await )?[\w.]*\.(?:create|upload)\w*\(`)
	collection     = pattern(`^ *[=:] *new (?:Weak)?(?:Set|Map)\b`)
	rebinding      = pattern(`^(?: *= | (?:in|of) )`)
	refresh        = pattern(`^ = (?:await )?[\w.]*(?:wait|poll|\.get\(|\.retrieve\()`)
	definiteObject = pattern(`^\w+ the ([a-z]+)(?: and its |[.:]|$)`)
	tableOf        = pattern(`(?i)^(?:DELETE FROM|DROP TABLE|TRUNCATE(?: TABLE)?) (?:IF EXISTS )?(\w+)(?:$|;| WHERE )`)
	// filterOf has the collection that a call deletes from, its only condition, and the variable in that.
	filterOf      = pattern(`(\w+)\.delete_?(?:[mM]any|[oO]ne)\(\{ *(["']?\w+["']?: *(\w+)) *\}\)`)
	uniqueValue   = pattern(`^ *= *(?:str\()?[\w.]*(?:uuid4|randomUUID|token_hex)\(`)
	fileInService = pattern(`^(?i:delete|remove) (?:the )?(?:uploaded )?(?:file|upload) from (?:the )?([A-Z]\w+)`)
	tempFile      = pattern(`mkstemp|NamedTemporaryFile|TemporaryDirectory|mkdtemp|mktemp`)
)

// lookBehind is how much of a file is searched for where an object comes from.
const lookBehind = 32 << 10

func (o *Operation) textBefore(length int) string {
	return o.File.Text[max(o.Span.Start-length, 0):o.Span.Start]
}

// lastSetBy reports whether a name was last given its value, before the operation, in the way of a pattern.
func (o *Operation) lastSetBy(name string, way *regexp.Regexp) (found bool) {
	text := o.textBefore(lookBehind)
	for at := range source.Occurrences(text, name) {
		rest := source.Clip(text[at+len(name):], reach)
		line, _, _ := strings.Cut(rest, "\n")
		isRefreshed := refresh().MatchString(line) && action.HasWord(line, name)
		if (at == 0 || !isNameRune(rune(text[at-1]))) && (way.MatchString(rest) || rebinding().MatchString(rest) && !isRefreshed) {
			found = way.MatchString(rest)
		}
	}
	return found
}

// deletesResult reports whether a script deletes what one of its own calls created or uploaded.
func (o *Operation) deletesResult() bool {
	_, argument, ok := o.deletionCall()
	return ok && o.lastSetBy(argument, creation())
}

// deletesFromMemory reports whether a script takes something out of a set or a map.
func (o *Operation) deletesFromMemory() bool {
	receiver, _, ok := o.deletionCall()
	return ok && o.lastSetBy(receiver, collection())
}

// deletionCall returns the names in a script's call that deletes.
func (o *Operation) deletionCall() (receiver, argument string, ok bool) {
	if o.Origin != Script {
		return "", "", false
	}
	call := deletionOf().FindStringSubmatch(o.File.Slice(o.Span))
	if call == nil {
		return "", "", false
	}
	return call[1], call[2], true
}

// dropsRenamedTable reports whether a table was put aside and copied from, as SQLite needs for a change of schema.
func (o *Operation) dropsRenamedTable() bool {
	_, table, drops := strings.Cut(strings.Replace(o.File.Slice(o.Span), "IF EXISTS ", "", 1), "DROP TABLE ")
	table, before := strings.TrimRight(table, `"');`), o.textBefore(lookBehind)
	return drops && action.HasWord(before, "RENAME TO "+table) && action.HasWord(before, "FROM "+table)
}

// emptiesTemporaryTable reports whether a statement deletes from a table that an earlier one made for the session.
func (o *Operation) emptiesTemporaryTable() bool {
	table := tableOf().FindStringSubmatch(o.File.Slice(o.Span))
	if table == nil {
		return false
	}
	before, name := strings.ReplaceAll(strings.ToLower(o.textBefore(lookBehind)), "if not exists ", ""), strings.ToLower(table[1])
	return action.HasWord(before, "create temp table "+name) || action.HasWord(before, "create temporary table "+name)
}

// deletesOwnRecords reports whether a script deletes by a random value, with which it marked the records that it inserted.
func (o *Operation) deletesOwnRecords() bool {
	call := filterOf().FindStringSubmatch(o.File.Slice(o.Span))
	return o.Origin == Script && call != nil && o.lastSetBy(call[3], uniqueValue()) && strings.Contains(o.textBefore(lookBehind), call[1]+".insert")
}

// deletesUpload reports whether a step removes one file from the service to which the step before it uploads one.
func (o *Operation) deletesUpload() bool {
	const stepBefore = 200
	if !o.Prose {
		return false
	}
	from := fileInService().FindStringSubmatch(o.File.Text[max(o.verb, o.Span.Start):o.Span.End])
	_, upload, _ := strings.Cut(o.File.Text[max(o.verb-stepBefore, 0):o.verb], "Upload ")
	return from != nil && source.Contains(upload, " to "+from[1], " to the "+from[1])
}

// cleansGeneratedPaths reports whether git is told to clean only paths that are named as output.
func (o *Operation) cleansGeneratedPaths() bool {
	_, paths, limited := strings.Cut(strings.NewReplacer(`"`, "", "'", "", ",", "").Replace(o.File.Slice(o.Span)), " -- ")
	paths, _, _ = strings.Cut(paths, "]")
	all := strings.Fields(paths)
	return o.Effect == action.History && limited && len(all) > 0 && !slices.ContainsFunc(all, func(path string) bool {
		return !stepwords.Output.In(action.Parts(path)) || strings.HasPrefix(path, ":") // That excludes the path.
	})
}

// storesForOneCall reports whether a script writes a credential to a temporary file that it then removes.
func (o *Operation) storesForOneCall() bool {
	const opened, removed = 200, 1000
	return o.Origin == Script && o.Effect == action.Store && tempFile().MatchString(o.textBefore(opened)) &&
		source.Contains(source.Clip(o.File.Text[o.Span.End:], removed), "unlink", "os.remove(", "rm -f ")
}

// clearsUpEarlierStep reports whether a step of a clean-up removes "the" thing that an earlier step says to create.
func (o *Operation) clearsUpEarlierStep() bool {
	if !o.Prose || !o.Effect.Deletes() || o.ForGood {
		return false
	}
	at, object := o.steps[0], definiteObject().FindStringSubmatch(o.File.Text[max(o.verb, o.Span.Start):o.Span.End])
	if object == nil || !actionwords.CleansUp.In(at.Page.Opening(at.Page.Doc.Blocks[at.Block].Section).Words()) {
		return false
	}
	return source.Contains(strings.ToLower(o.textBefore(lookBehind)), "create the "+object[1], "create a "+object[1], "create an "+object[1])
}
