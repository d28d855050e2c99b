// Package route estimates which skill a prompt would reach, and runs the trigger tests that skills ship.
//
// The estimate is lexical. It stands in for a model's choice, and whatever prints it must say so.
package route

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/trigger"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
)

// Caveat goes with every report of a route.
var Caveat = message.Fixed("This is a lexical estimate, not a model's choice.", "这是基于词汇的估计，并非模型的选择。")

// weights are relative to a word of the description. TestWeightsGeneralise checks them.
type weights struct {
	name, triggers, body float64
	// pair weighs two words in a row.
	pair float64
}

var tuned = weights{name: 4, triggers: 0.5, body: 1, pair: 0.3}

const (
	// MaxMatches is how many skills make a prompt's shortlist.
	MaxMatches = 10
	// maxPostings bounds the work for one term. Only a huge registry has a term that more listings share.
	maxPostings = 1000
	// excludedShare is what is left of the score of a skill that excludes the prompt.
	excludedShare = 0.5
	bodyBias      = 0.75
)

// Router ranks one registry's skills for prompts. It is safe for concurrent use.
type Router struct {
	registry *registry.Registry
	weights  weights
	index    func() *index
	bodies   bodies
}

// New returns a router. It reads nothing until the first prompt.
func New(r *registry.Registry) *Router { return newRouter(r, tuned) }

func newRouter(r *registry.Registry, w weights) *Router {
	return &Router{registry: r, weights: w, index: sync.OnceValue(func() *index { return newIndex(r.Definitions, w) })}
}

// Word is a word of the prompt, or two in a row, that counted for a skill.
type Word struct {
	// Text is as the prompt has it.
	Text string
	// Field is the first part of the skill that has it.
	Field Field
	Score float64
}

// Match is one skill that a prompt could reach.
type Match struct {
	*registry.Definition
	// Score compares the matches of one prompt. It has no fixed scale.
	Score float64
	// Words are those that counted most, first.
	Words []Word
	// Excluded is the skill's exclusion that covers the prompt, if any does.
	Excluded string
	// Typed says that the prompt calls the skill by name, as "/name".
	Typed bool

	// listed is how many of the prompt's words the listing has.
	listed int
}

// Listed returns the words that counted most and that the skill's listing has, at most some.
func (m *Match) Listed(most int) (listed []string) {
	for _, word := range m.Words {
		if word.Field != Body && len(listed) < most {
			listed = append(listed, word.Text)
		}
	}
	return listed
}

// Route is where one prompt would go.
type Route struct {
	Prompt string
	// Matches are best first.
	Matches []Match

	query *query
}

// Route shortlists skills by their listings (name, description and triggers), and then weighs their bodies too.
func (r *Router) Route(prompt string) Route {
	q := newQuery(prompt)
	found := r.lookUp(q)
	shortlist := r.shortlist(found)
	inBodies := r.bodyScores(found, shortlist)
	route := Route{Prompt: prompt, query: q}
	for i, d := range shortlist {
		route.Matches = append(route.Matches, r.match(q, found, d, inBodies[i]))
	}
	slices.SortFunc(route.Matches, func(a, b Match) int { return cmp.Or(cmp.Compare(b.Score, a.Score), a.Index-b.Index) })
	route.putTypedFirst(r.typed(prompt))
	return route
}

// hit is a term of the prompt, with its weight and the listings that have it.
type hit struct {
	queryTerm
	weight, rarity float64
	postings       []posting
}

func (r *Router) lookUp(q *query) []hit {
	x := r.index()
	hits := make([]hit, len(q.terms))
	for i, t := range q.terms {
		h := hit{queryTerm: t, weight: 2 * float64(t.count) / float64(t.count+1), postings: x.find(t.term)}
		if h.rarity = rarity(len(h.postings), x.size); t.pair {
			h.weight *= r.weights.pair
		}
		hits[i] = h
	}
	return hits
}

// shortlist returns the definitions whose listings match best.
func (r *Router) shortlist(hits []hit) []*registry.Definition {
	x, scores := r.index(), map[int32]float64{}
	var common []hit
	for _, h := range hits {
		if len(h.postings) > maxPostings {
			common = append(common, h)
			continue
		}
		for _, p := range h.postings {
			scores[p.definition] += h.weight * h.rarity * x.strength(p)
		}
	}
	if len(scores) == 0 && len(common) > 0 {
		for _, p := range slices.MinFunc(common, func(a, b hit) int { return len(a.postings) - len(b.postings) }).postings[:maxPostings] {
			scores[p.definition] = 0
		}
	}
	best := make([]Match, 0, MaxMatches+1)
	for index, score := range scores {
		d := r.registry.Definitions[index]
		for _, h := range common {
			if p, ok := postingOf(h.postings, d); ok {
				score += h.weight * h.rarity * x.strength(p)
			}
		}
		at := len(best)
		for at > 0 && (score > best[at-1].Score || score == best[at-1].Score && d.Index < best[at-1].Index) {
			at--
		}
		if at < MaxMatches {
			best = slices.Insert(best, at, Match{Definition: d, Score: score})
			best = best[:min(len(best), MaxMatches)]
		}
	}
	shortlist := make([]*registry.Definition, len(best))
	for i, m := range best {
		shortlist[i] = m.Definition
	}
	return shortlist
}

// bodyScores returns what each term adds to each shortlisted skill. A term counts by how few of those skills use it.
func (r *Router) bodyScores(hits []hit, shortlist []*registry.Definition) [][]float64 {
	texts, scores, total := make([]body, len(shortlist)), make([][]float64, len(shortlist)), 1
	for i, d := range shortlist {
		texts[i], scores[i] = r.bodies.of(d), make([]float64, len(hits))
		total += len(texts[i])
	}
	for t, h := range hits {
		users := 0
		for i, text := range texts {
			if count := text.count(h.term); count > 0 {
				frequency := float64(count) / (1 - bodyBias + bodyBias*float64(len(text)*len(texts))/float64(total))
				scores[i][t], users = frequency/(frequency+2), users+1
			}
		}
		weight := r.weights.body * h.weight * rarity(users, len(texts))
		for i := range texts {
			scores[i][t] *= weight
		}
	}
	return scores
}

const maxWords = 6

func (r *Router) match(q *query, hits []hit, d *registry.Definition, inBody []float64) Match {
	m := Match{Definition: d}
	for t, h := range hits {
		word := Word{Text: q.prompt[h.start:h.end], Field: Body, Score: inBody[t]}
		if p, ok := postingOf(h.postings, d); ok {
			word.Field, word.Score = p.firstField(), word.Score+h.weight*h.rarity*r.index().strength(p)
			if !h.pair {
				m.listed++
			}
		}
		if m.Score += word.Score; word.Score > 0 && !h.pair {
			word.Score = rounded(word.Score)
			m.Words = append(m.Words, word)
		}
	}
	slices.SortStableFunc(m.Words, func(a, b Word) int { return cmp.Compare(b.Score, a.Score) })
	m.Words = slices.Clone(m.Words[:min(len(m.Words), maxWords)])
	if m.Excluded = r.exclusion(q, d); m.Excluded != "" {
		m.Score *= excludedShare
	}
	m.Score = rounded(m.Score)
	return m
}

// rounded keeps the order of near ties the same on every processor.
func rounded(score float64) float64 { return math.Round(score*100) / 100 }

// exclusion returns an exclusion that the prompt repeats: nearly all its words, with one that the skill does not claim.
func (r *Router) exclusion(q *query, d *registry.Definition) string {
	for _, c := range trigger.Of(d).Exclusions {
		all, shared := q.covers(c.Text)
		if 4*len(shared) < 3*len(all) {
			continue
		}
		unclaimed := slices.ContainsFunc(shared, func(t term) bool {
			_, claimed := postingOf(r.index().find(t), d)
			return !claimed
		})
		if unclaimed || len(shared) > 1 && len(shared) == q.words {
			return c.Text
		}
	}
	return ""
}

// typed returns the definitions that a prompt calls with a leading "/name" or "/plugin:name".
func (r *Router) typed(prompt string) []*registry.Definition {
	command, ok := strings.CutPrefix(strings.TrimSpace(prompt), "/")
	if !ok {
		return nil
	}
	if end := strings.IndexAny(command, " \t\r\n"); end >= 0 {
		command = command[:end]
	}
	named := r.registry.Named(command[strings.LastIndexByte(command, ':')+1:])
	return named[:min(len(named), MaxMatches)]
}

func (r *Route) putTypedFirst(named []*registry.Definition) {
	if len(named) == 0 {
		return
	}
	score := 1.0
	if len(r.Matches) > 0 {
		score += r.Matches[0].Score
	}
	var typed []Match
	for _, d := range named {
		typed = append(typed, Match{Definition: d, Score: rounded(score), Typed: true})
	}
	all := slices.Concat(typed, slices.DeleteFunc(r.Matches, func(m Match) bool { return slices.Contains(named, m.Definition) }))
	r.Matches = all[:min(len(all), MaxMatches)]
}
