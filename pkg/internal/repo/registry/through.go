package registry

// TouchesThrough is [Scope.Touches] for a file whose worth depends on another path, such as a symlink and its target
// or a manifest and what it lists: the run also covers the file when the change touched the other, or took it away.
func (s *Scope) TouchesThrough(file, other string) bool {
	if s.Touches(file) {
		return true
	}
	if !s.byChange || !s.isNamed(file) && !s.isNamed(other) {
		return false
	}
	return other != "." && s.Change.Touches(other) || s.Change.Base.Resolve(other).Kind != s.Change.Head.Resolve(other).Kind
}
