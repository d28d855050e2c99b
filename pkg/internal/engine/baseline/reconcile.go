package baseline

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/registry"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
)

// Update says how to bring a baseline up to date.
type Update struct {
	// Findings are all of today's that a baseline may hold.
	Findings []*finding.Finding
	// PruneOnly adds no entry, unless it is rejected.
	PruneOnly bool
	// Reject picks the findings to mark with Reason: each item is a fingerprint, or its start.
	Reject []string
	Reason string
}

// Tally counts what a reconciliation did.
type Tally struct{ Added, Kept, Retired, Rejected int }

var errReject = message.New("\"{0}\" is the fingerprint of {1} findings that a baseline can hold, not of one: copy it from --format json",
	"“{0}”对应 {1} 个可记入基线的问题，而非恰好一个：请从 --format json 的输出中复制指纹")

// Reconcile returns the baseline for today's findings. Entries whose finding is gone are retired,
// but a rejected one stays, with its reason, as long as its definition does.
func (b *Baseline) Reconcile(r *registry.Registry, update Update) (*Baseline, Tally, error) {
	rejected, err := update.rejected()
	if err != nil {
		return nil, Tally{}, err
	}
	var tally Tally
	h, entries, used := b.findHomes(r, nil), map[string][]Entry{}, map[*Entry]bool{}
	matched := b.match(h, update.Findings)
	for _, f := range update.Findings {
		entry := h.entryFor(f)
		switch old := matched[f]; {
		case old != nil:
			entry.Reason, used[old] = old.Reason, true
			tally.Kept++
		case rejected[f] || !update.PruneOnly && f.Severity > finding.Advisory:
			tally.Added++
		default:
			continue
		}
		if rejected[f] {
			entry.Reason = update.Reason
		}
		entries[h.of(f.Skill)] = append(entries[h.of(f.Skill)], entry)
	}
	for _, group := range b.Skills {
		home, present := h.moved[group.Path]
		for i := range group.Entries {
			switch entry := &group.Entries[i]; {
			case used[entry]:
			case entry.Reason != "" && present:
				entries[home] = append(entries[home], *entry)
				tally.Kept++
			default:
				tally.Retired++
			}
		}
	}
	return assemble(r, entries, &tally), tally, nil
}

func (u Update) rejected() (map[*finding.Finding]bool, error) {
	rejected := map[*finding.Finding]bool{}
	for _, prefix := range u.Reject {
		found := slices.DeleteFunc(slices.Clone(u.Findings), func(f *finding.Finding) bool { return !strings.HasPrefix(f.Fingerprint, prefix) })
		if len(found) != 1 {
			return nil, errReject.Of(message.Raw(prefix), message.Int(len(found))).Err()
		}
		rejected[found[0]] = true
	}
	return rejected, nil
}

func assemble(r *registry.Registry, entries map[string][]Entry, tally *Tally) *Baseline {
	next := &Baseline{}
	for _, home := range slices.Sorted(maps.Keys(entries)) {
		group := Skill{Path: home}
		if d := r.At(home); d != nil {
			group = describe(d)
		}
		group.Entries = entries[home]
		slices.SortStableFunc(group.Entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.ID, b.ID)) })
		for _, entry := range group.Entries {
			if entry.Reason != "" {
				tally.Rejected++
			}
		}
		next.Skills = append(next.Skills, group)
	}
	return next
}

// Gained returns the rule of each entry that only the later of two snapshots has, or has as more severe or rejected.
// They are sorted. A baseline that cannot be read has no entries.
func Gained(before, after *snapshot.Snapshot) (rules []string) {
	entries := func(snap *snapshot.Snapshot) (all []Entry) {
		if b, err := Load(snap); err == nil {
			for _, group := range b.Skills {
				all = append(all, group.Entries...)
			}
		}
		return all
	}
	had := map[string][]Entry{}
	for _, was := range entries(before) {
		had[was.Rule+was.ID] = append(had[was.Rule+was.ID], was)
	}
	for _, now := range entries(after) {
		twins := had[now.Rule+now.ID]
		if at := slices.IndexFunc(twins, func(was Entry) bool {
			return now.severity() <= was.severity() && (now.Reason == "" || was.Reason != "")
		}); at >= 0 {
			had[now.Rule+now.ID] = slices.Delete(twins, at, at+1)
		} else {
			rules = append(rules, now.Rule)
		}
	}
	slices.Sort(rules)
	return rules
}
