package hold

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"sort"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/skill"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/markdown"
)

// Operation is a held operation as a release names it: by the repository's text, and by nothing that triggerlint words.
type Operation struct {
	Kind string `json:"kind"`
	// File is named as in [skill.Sum].
	File string `json:"file"`
	// Passage is the hash of the section or the script that it stands in.
	Passage string `json:"passage"`
	// Lines are its first and last, where the passage's first is 1.
	Lines [2]int `json:"lines"`
}

// covers reports whether a signed operation is the same as one found now. Their lines need only meet, since
// another version of triggerlint may quote more or less of it.
func (o Operation) covers(now Operation) bool {
	samePassage := o.Passage != "" && o.Passage == now.Passage && o.File == now.File
	return samePassage && o.Kind == now.Kind && o.Lines[0] <= now.Lines[1] && now.Lines[0] <= o.Lines[1]
}

var (
	whyEdited = message.New("the operation at {0} is new, or it or the text around it changed after signing", "{0} 处的操作是新增的，或者它或其周围的文本在签署后发生了变化")
	whyAdded  = message.New("it does not cover the new operation at {0}", "它不覆盖 {0} 处新增的操作")

	andOperations    = message.New("{0}, and so did the held operations, at {1}", "{0}，被挂起的操作也有变化，位于 {1}")
	butNoOperation   = message.New("{0}, but no held operation did; a release with --covers operations would still count", "{0}，但被挂起的操作没有变化；若使用 --covers operations 放行则仍然有效")
	andMaybeTheirOwn = message.New("{0}; without the signed text it is unknown whether the held operations did", "{0}；没有签署时的文本，无法得知被挂起的操作是否有变化")
)

// compareOperations judges a release that covers operations. It stays valid for as long as all that it signed is there.
func (s *subject) compareOperations(statement Statement) (State, message.Text, []*finding.Finding) {
	now := s.named()
	var covered []*finding.Finding
	var others []string
	for i, operation := range s.operations {
		if slices.ContainsFunc(statement.Operations, func(signed Operation) bool { return signed.covers(now[i]) }) {
			covered = append(covered, operation)
		} else {
			others = append(others, placeOf(operation))
		}
	}
	switch isGone := func(signed Operation) bool { return !slices.ContainsFunc(now, signed.covers) }; {
	case len(others) == 0:
		return Valid, message.Text{}, covered
	case slices.ContainsFunc(statement.Operations, isGone):
		return Stale, whyEdited.Of(few(slices.Compact(others))), covered
	}
	return Valid, whyAdded.Of(few(slices.Compact(others))), covered
}

func placeOf(f *finding.Finding) string { return fmt.Sprint(f.Path, ":", f.Start.Line) }

// withOperations adds to the reason why a release of files is stale whether the held operations changed too.
func (s *subject) withOperations(why message.Text, statement Statement) message.Text {
	files, changed := s.files(), []string(nil)
	for i, now := range s.named() {
		same := slices.ContainsFunc(statement.Operations, func(signed Operation) bool { return signed.covers(now) })
		if signed := statement.Files[now.File]; statement.Covers == "" && signed != "" {
			old := s.signedVersion(now.File, signed)
			if old == nil && signed != files[now.File] {
				return andMaybeTheirOwn.Of(why)
			}
			same = old == nil || slices.ContainsFunc(passagesOf(old), func(p passage) bool { return p.hash == now.Passage })
		}
		if !same {
			changed = append(changed, placeOf(s.operations[i]))
		}
	}
	if len(changed) == 0 {
		return butNoOperation.Of(why)
	}
	return andOperations.Of(why, few(slices.Compact(changed)))
}

// signedVersion returns a file as it was signed, if the base or the trusted revision still has that.
func (s *subject) signedVersion(name, hash string) *skill.Resource {
	for _, snap := range []*snapshot.Snapshot{s.w.Base, s.w.Trusted} {
		if snap == nil {
			continue
		}
		if r := skill.Open(snap, s.Place, s.w.Registry.IsEntry).Resource(s.pathOf(name)); r != nil {
			if sum, _ := r.Sum(); sum.Hash == hash || sum.Saved == hash {
				return r
			}
		}
	}
	return nil
}

// pathOf returns the path in the repository of a file that is named as in [skill.Sum].
func (s *subject) pathOf(name string) string {
	if outside, ok := strings.CutPrefix(name, "/"); ok {
		return outside
	}
	return path.Join(s.Dir(), name)
}

// named returns the subject's operations as a release names them. One in a file that cannot be hashed has no passage.
func (s *subject) named() []Operation {
	files := map[string]*skill.Resource{}
	for _, r := range slices.Backward(s.Open().Files()) {
		files[r.Path], files[r.Target.Path] = r, r
	}
	all := make([]Operation, len(s.operations))
	for i, f := range s.operations {
		r := files[f.Path]
		if all[i].Kind = f.Kind; r == nil {
			continue
		}
		sum, _ := r.Sum()
		at := passage{firstLine: 1, hash: sum.Hash}
		if passages := passagesOf(r); f.Kind != finding.Unreadable {
			at = passages[sort.Search(len(passages), func(i int) bool { return passages[i].firstLine > f.Start.Line })-1]
		}
		all[i] = Operation{f.Kind, sum.Name, at.hash, [2]int{f.Start.Line - at.firstLine + 1, max(f.Start.Line, f.End.Line) - at.firstLine + 1}}
	}
	return all
}

// passage is a part of a file that is signed as a whole.
type passage struct {
	firstLine int
	hash      string
}

type passagesKey struct{ page bool }

// passagesOf divides a file, from its first line on: a page into its front matter and sections, and a package.json
// into its lines, each of which is a script. Any other file is one passage.
func passagesOf(r *skill.Resource) []passage {
	page := r.IsPage()
	return skill.Once(r, passagesKey{page}, func() []passage {
		file, err := r.Text()
		if err == nil && path.Base(r.Path) == "package.json" {
			return scriptLines(file)
		}
		if page {
			if doc, err := r.Markdown(); err == nil {
				return sections(doc)
			}
		}
		sum, _ := r.Sum()
		return []passage{{1, sum.Hash}}
	})
}

// hasher hashes passages. Of several that are alike it counts which each is, so that none stands for its copy.
type hasher map[string]int

func (seen hasher) passage(line int, headings []string, text string) passage {
	named := strings.Join(headings, "\n") + "\n\n" + strings.TrimRight(text, " \t\n")
	seen[named]++
	return passage{line, fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%d\n%s", seen[named], named)))}
}

func scriptLines(file *source.File) (all []passage) {
	seen := hasher{}
	for i, line := range strings.Split(file.Text, "\n") {
		all = append(all, seen.passage(i+1, nil, strings.Trim(line, " \t,")))
	}
	return all
}

// sections returns the front matter, the text before the first heading, and each heading with the text up to the next.
// A section's hash takes in the headings that it is under, less the page's title.
func sections(doc *markdown.Document) (all []passage) {
	file, seen := doc.File, hasher{}
	start, headings := 0, []string(nil)
	endAt := func(end int) {
		if end > start || len(all) == 0 {
			all = append(all, seen.passage(file.Position(start).Line, headings, file.Text[start:end]))
		}
		start = end
	}
	endAt(skill.Split(file).Body.Start)
	for _, h := range doc.Headings {
		endAt(max(file.LineAt(doc.Blocks[h].Span.Start).Start, start))
		headings = nil
		for above := doc.Blocks[h].Section; above != markdown.None; above = doc.Blocks[above].Section {
			if isTitle := above == doc.Headings[0] && doc.Blocks[above].Level == 1; !isTitle {
				headings = append(headings, doc.Text(above))
			}
		}
	}
	endAt(len(file.Text))
	return all
}
