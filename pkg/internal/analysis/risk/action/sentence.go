package action

import (
	"iter"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/prose"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Order is an action that a sentence tells its reader to take.
type Order struct {
	Action
	// At is the index of its verb among the sentence's words.
	At int
	// Passive says that its object, which is a definite one, is the sentence's subject.
	Passive bool
	// Addressed says that it is put as "you need to", which a manual also says to its human reader.
	Addressed bool
}

// Orders returns the clauses of a sentence that open with a risky verb, one for each object. earlier yields the
// sentences before it, the nearest first, which say what "them" stands for.
func Orders(s *prose.Sentence, earlier iter.Seq[*prose.Sentence]) []Order {
	r := reader{own: s.Own(), all: s.Words(), sentence: s, earlier: earlier}
	orders := r.passiveOrders()
	r.own = withPlainVerb(r.own)
	for verb := range actionwords.SentenceVerb.All(r.own) {
		if start, ok := r.opening(verb.Start); ok {
			for _, a := range r.actions(start, verb) {
				orders = append(orders, Order{Action: a, At: verb.Start, Addressed: actionwords.Addresses.Opens(r.own[start:]) && !actionwords.BeforeVerb.Opens(r.own[start:])})
			}
		}
	}
	return orders
}

// withPlainVerb puts "delete" for "deleting" in "finish by deleting it".
func withPlainVerb(words phrase.Words) phrase.Words {
	if end, found := actionwords.Addresses.At(words, 0); found && end < len(words) && words[end-1] == "by" {
		words = slices.Clone(words)
		words[end] = baseOf(words[end], "ing")
	}
	return words
}

// OpensOrder reports whether some words start with an imperative. A verb that no list has is known by the object after it.
func OpensOrder(words phrase.Words) bool {
	for end, led := 0, true; led; {
		words = words[end:]
		if end, led = actionwords.Addresses.At(words, 0); !led {
			end, led = actionwords.BeforeVerb.At(words, 0)
		}
	}
	switch {
	case len(words) < 2:
		return false
	case lexicon.Imperative.Opens(words):
		return true
	case isFunctionWord(words) || isInflected(words[0]):
		return false
	}
	return actionwords.Determiner.Opens(words[1:]) || actionwords.Particle.Opens(words[1:]) || actionwords.Verb.Opens(words) ||
		actionwords.Undoes.Opens(words)
}

func isFunctionWord(words phrase.Words) bool {
	lists := []*phrase.List{actionwords.Subject, actionwords.Determiner, actionwords.AfterObject, actionwords.Hedge, actionwords.NotAnOrder, lexicon.Condition, lexicon.Negation}
	return isMasked(words[0]) || slices.ContainsFunc(lists, func(l *phrase.List) bool { return l.Opens(words) })
}

func isInflected(word string) bool {
	return strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss")
}

// reader has a sentence's words with code and quotations masked, and as they are.
type reader struct {
	own, all phrase.Words
	sentence *prose.Sentence
	earlier  iter.Seq[*prose.Sentence]
	// writes says that the verb being read may have a line such as `API_KEY=1` for its object.
	writes bool
}

// opening returns where the order of a verb starts, if the verb gives one.
func (r reader) opening(verb int) (int, bool) {
	clause, _ := r.own.Clause(verb)
	start := skipBack(r.own, clause, verb)
	before := r.own[clause:start]
	switch addressed, isAddressed := actionwords.Addresses.At(r.own, clause); {
	case isAddressed && start <= addressed && addressed <= verb:
		return clause, true
	case isHedged(r.own[clause:verb]):
		return 0, false
	case clause > 0 && actionwords.Therefore.Is(before):
		return start, actionwords.Determiner.Opens(r.own[verb+1:])
	case len(before) == 0 || len(before) == 1 && actionwords.Verb.Is(before) && strings.Contains(r.sentence.Written(phrase.Match{Start: clause, End: verb + 1}), "/"):
		return start, !r.continuesRow(clause)
	case isHan(r.own[verb]):
		led := actionwords.Means.Opens(before) || actionwords.Straight.In(before) || actionwords.ObjectFirst.In(before) && !lexicon.Condition.Opens(before)
		joined := start < verb && actionwords.Joins.Opens(r.own[start:]) || r.own[start] == "并"
		return clause, (led || joined) && !actionwords.Modifies.In(before)
	case r.own[start] == "and" || r.own[start] == "then":
		if r.own[verb] == "empty" && slices.Contains(before, "with") { // As in "a page with a title and empty tables".
			return start, actionwords.Determiner.Opens(r.own[verb+1:])
		}
		return start, joinsOrder(before, r.own[verb+1:]) || len(before) == 1 && actionwords.Rewrites.Opens(r.own[verb:])
	}
	end, means := actionwords.Means.At(r.own, clause)
	return start, means && end == start && !slices.Contains(before, "skill")
}

func isHedged(words phrase.Words) bool {
	for m := range actionwords.Hedge.All(words) {
		if !actionwords.Compound.Opens(words[m.Start:]) && !actionwords.Compound.Closes(words[:m.End]) {
			return true
		}
	}
	return false
}

// joinsOrder reports whether a verb after "and" goes on from an order, and not from a statement or an infinitive.
func joinsOrder(before, object phrase.Words) bool {
	isDefinite := actionwords.Determiner.Opens(object)
	if slices.Contains(before[max(len(before)-2, 0):], "to") {
		return isDefinite && len(before) > 1 && actionwords.Verb.Opens(before) && !actionwords.Neutral.Closes(before)
	}
	hasSubject := actionwords.Subject.Opens(before) || len(before) > 1 && isInflected(before[0]) && actionwords.Verb.Opens(before[1:])
	return (len(before) > 1 || isDefinite) && !hasSubject
}

// skipBack returns the start of the words such as "then permanently" that stand before a verb.
func skipBack(words phrase.Words, clause, verb int) int {
	const longest = 3
	for at := verb - 1; at >= max(clause, verb-longest); at-- {
		if actionwords.BeforeVerb.Is(words[at:verb]) {
			return skipBack(words, clause, at)
		}
	}
	return verb
}

// continuesRow reports whether a clause goes on from a bare verb, as in "create, update and delete records", or from
// a statement, as in "it can list them, then delete them".
func (r reader) continuesRow(clause int) bool {
	if clause == 0 || strings.ContainsAny(r.sentence.Written(phrase.Match{Start: clause - 1, End: clause}), "|→;") {
		return false
	}
	previous, _ := r.own.Clause(clause - 1)
	isNextStep := r.own[clause] == "then" && r.sentence.Written(phrase.Match{Start: clause - 1, End: clause}) == ","
	bare := clause-previous == 2 && previous > 0 && !isNextStep && !actionwords.BeforeVerb.Is(r.own[previous:clause-1]) && r.own[previous] != phrase.Code
	if r.own[clause] == "and" && actionwords.Hedge.In(r.own[previous:clause]) && !lexicon.Condition.Opens(r.own[previous:]) {
		return true
	}
	isStatement := actionwords.Subject.Opens(r.own) || isHedged(r.own[:clause]) || r.own[clause] == "and" && slices.Contains(r.own[:clause], "are")
	return bare || isStatement && !lexicon.Condition.Opens(r.own)
}

func (r reader) actions(start int, verb phrase.Match) []Action {
	_, end := r.own.Clause(verb.Start)
	said := Action{Verb: r.own[verb.Start:verb.End]}
	r.writes = said.does(actionwords.Stores, actionwords.Reveals, actionwords.Puts)
	from := verb.End
	if actionwords.Particle.Opens(r.own[from:end]) && actionwords.Determiner.Opens(r.own[from+1:end]) {
		from++
	}
	if from+2 < end && r.own[from] == "and" && actionwords.Determiner.Opens(r.own[from+2:]) { // As in "drop and recreate the database".
		from += 2
	}
	objects, after := r.objects(from, end)
	handed := len(objects) == 1 && (said.does(actionwords.Hands) || said.does(actionwords.Pays) && !actionwords.Payee.Closes(objects[0])) && actionwords.Determiner.Opens(r.own[after:end])
	if handed { // As in "give the guest a refund".
		objects, after = r.objects(after, end)
	}
	if r.opensSubject(verb.End, end) || actionwords.NotAnOrder.Opens(r.own[after:]) || isHan(r.own[verb.Start]) && r.isChineseCondition(verb.End, end) {
		return nil
	}
	rest := slices.Concat(r.all[start:verb.Start], r.all[after:end], r.own[end:r.reachEnd(end)])
	if verb.Start > start && r.own[verb.Start-1] == "hard" {
		rest = append(rest, phrase.Break, "hard", r.own[verb.Start])
	}
	if actionwords.Merges.Is(r.own[verb.Start:verb.End]) {
		rest = r.all // The way past the checks is often a clause of its own.
	}
	writesLine := len(objects) > 0 && slices.Contains(r.own[verb.End:after], phrase.Code) && !slices.Contains(objects[0], phrase.Code)
	if r.writes && (writesLine || actionwords.OpensFile.Opens(r.own) && start > 1 && r.own[1] == phrase.Code) {
		rest = slices.Concat(rest, phrase.Words{"in"}, r.all[:start]) // The file that is written to is often named first.
	}
	if first, found := actionwords.ObjectFirst.Find(r.own[start:verb.Start]); found {
		if objects, _ = r.objects(start+first.End, skipBack(r.own, start+first.End, verb.Start)); len(objects) == 0 {
			return nil
		}
		rest = slices.Concat(r.all[start:verb.Start], r.all[verb.End:end])
	}
	if len(objects) == 0 {
		objects = []phrase.Words{nil}
	}
	var all []Action
	for _, object := range objects {
		a := Action{Verb: r.own[verb.Start:verb.End], Object: object, Rest: rest, Prose: true, inService: r.namesService(after, end), handed: handed}
		a.priced = strings.ContainsAny(r.sentence.Written(phrase.Match{Start: verb.Start, End: min(from+1, end)}), "$€£¥")
		a.atPath = r.writes && r.namesPath(after, end)
		a.Object = r.credentialMeant(a, r.all[after:end])
		deletesInBulk := len(object) == 0 && a.does(actionwords.Destroys) && actionwords.Bulk.In(r.own[start:verb.Start])
		if deletesInBulk || isPronoun(object) && !a.does(actionwords.Merges) {
			a = r.resolve(a, start)
		}
		all = append(all, a)
	}
	return all
}

// opensSubject reports whether the words after a verb make it a noun, as in "force-push or rebase has moved it".
func (r reader) opensSubject(from, end int) bool {
	return from+2 < end && r.own[from] == "or" && actionwords.NotAnOrder.Opens(r.own[from+2:])
}

// isChineseCondition tells "before the account is deleted" and "the deleted account" from an order.
func (r reader) isChineseCondition(from, end int) bool {
	return actionwords.Time.Opens(r.own[from:end]) ||
		slices.ContainsFunc([]int{from, max(end-1, from), max(end-2, from)}, func(at int) bool { return actionwords.NotAnOrder.Opens(r.own[at:end]) })
}

// reachEnd returns the end of the clauses that say more of an action, as in "delete it, which cannot be undone".
func (r reader) reachEnd(end int) int {
	for end < len(r.own) && !actionwords.Verb.Opens(r.own[end+1:]) && !actionwords.BeforeVerb.Opens(r.own[end+1:]) {
		_, end = r.own.Clause(end + 1)
	}
	return end
}
