package skill

import (
	"net/url"
	"path"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/snapshot"
	"github.com/triggerlint/triggerlint/pkg/internal/source"
)

// Reference is something in a file that has the shape of a local path. It is found by a scan that knows nothing
// of context, so that scope and digests are cheap to work out: it may stand in an example or name a user's file.
type Reference struct {
	Span source.Span
	// Link says that it is written as the destination of a Markdown link.
	Link bool
	// Anchored says that it starts with a host's directory variable.
	Anchored bool
	// Paths are the repository paths that it may mean, most likely first.
	Paths []string
	// Found is the first of them that exists. Its Path is "" when none does.
	Found snapshot.Node
}

// References returns the paths that a text file mentions, in order.
func (r *Resource) References() []Reference {
	if r.scanned {
		return r.references
	}
	r.scanned = true
	file, err := r.Text()
	if err != nil {
		return nil
	}
	scanPaths(file.Text, func(span source.Span, link bool) {
		if ref := r.Resolve(file.Slice(span), link); len(ref.Paths) > 0 {
			ref.Span = span
			r.references = append(r.references, ref)
		}
	})
	return r.references
}

// Resolve works out what a path written in this file means. A link counts from the file's folder. Any other
// mention may also count from the skill's folder, its plugin or the project. URLs and absolute paths give no Paths.
func (r *Resource) Resolve(written string, link bool) Reference {
	ref, s := Reference{Link: link}, r.owner
	if link {
		if written = LinkPath(written); written == "" {
			return ref
		}
	}
	bases := []string{path.Dir(r.Path)}
	if base, rest, ok := s.anchor(written); ok {
		ref.Anchored, bases, written = true, []string{base}, rest
	} else if strings.HasPrefix(written, "/") || strings.HasPrefix(written, "~") {
		return ref
	} else if !link {
		if _, rest, cut := strings.Cut(written, "/"); cut && written[0] == '$' { // Such as $SCRIPT_DIR/lib.sh.
			written = rest
		}
		written = strings.TrimPrefix(written, "@")
		bases = append(bases, s.Dir(), s.PluginDir, s.ProjectDir, ".")
	}
	if real := path.Dir(r.Target.Path); !ref.Anchored && real != bases[0] {
		bases = append(bases, real) // A path in a symlinked file may count from where the file really is.
	}
	for i, base := range bases {
		if base == "" || i > 0 && base == bases[i-1] {
			continue
		}
		candidate := path.Join(base, written)
		ref.Paths = append(ref.Paths, candidate)
		if ref.Found.Path == "" {
			if target := s.Snapshot.Resolve(candidate); target.Exists() {
				ref.Found = snapshot.Node{Path: candidate, Target: target}
			}
		}
	}
	return ref
}

// anchor splits a path that starts with a host's directory variable into that folder and the rest.
func (s *Skill) anchor(written string) (base, rest string, ok bool) {
	variable, rest, _ := strings.Cut(written, "/")
	if variable == "" || variable[0] != '$' && variable[0] != '{' {
		return "", "", false
	}
	switch strings.Trim(variable, `${}"`) {
	case "CLAUDE_SKILL_DIR", "baseDir":
		return s.Dir(), rest, true
	case "CLAUDE_PLUGIN_ROOT":
		return path.Clean(s.PluginDir), rest, true
	case "CLAUDE_PROJECT_DIR":
		return path.Clean(s.ProjectDir), rest, true
	}
	return "", "", false
}

// LinkPath returns the percent-decoded path of a link's destination, or "" for a URL or a bare anchor.
func LinkPath(destination string) string {
	if end := strings.IndexAny(destination, "#?"); end >= 0 {
		destination = destination[:end]
	}
	if scheme, _, ok := strings.Cut(destination, ":"); ok && isScheme(scheme) || strings.HasPrefix(destination, "//") {
		return ""
	}
	if decoded, err := url.PathUnescape(destination); err == nil {
		return decoded
	}
	return destination
}

func isScheme(word string) bool {
	return word != "" && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789+-") == ""
}
