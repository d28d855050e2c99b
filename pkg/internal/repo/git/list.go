package git

import "strings"

// File is one path of a tree or of the index.
type File struct {
	Path string
	// Mode is git's octal mode, such as "100644".
	Mode string
	ID   string
	// Sparse marks an index entry that is not checked out; Unwatched one whose edits git was told to overlook.
	Sparse, Unwatched bool
	// Unmerged marks an index entry in conflict.
	Unmerged bool
}

// Tree lists the files of a commit, sorted by path.
func (r *Repo) Tree(commit string) ([]File, error) {
	return r.list(func(fields, path string) File {
		mode, rest, _ := strings.Cut(fields, " ")
		_, id, _ := strings.Cut(rest, " ")
		return File{Path: path, Mode: mode, ID: id}
	}, "ls-tree", "-r", "-z", "--full-tree", commit)
}

// Index lists the index, sorted by path. A path in conflict appears once for each side.
func (r *Repo) Index() ([]File, error) {
	return r.list(func(fields, path string) File {
		tag, rest, _ := strings.Cut(fields, " ")
		mode, rest, _ := strings.Cut(rest, " ")
		id, stage, _ := strings.Cut(rest, " ")
		return File{Path: path, Mode: mode, ID: id, Sparse: tag == "S" || tag == "s", Unwatched: tag == "h", Unmerged: stage != "0"}
	}, "ls-files", "-z", "--stage", "-v")
}

func (r *Repo) list(parse func(fields, path string) File, args ...string) ([]File, error) {
	out, err := r.Output(args...)
	if err != nil {
		return nil, err
	}
	files := make([]File, 0, strings.Count(out, "\x00"))
	for record := range strings.SplitSeq(out, "\x00") {
		if fields, path, ok := strings.Cut(record, "\t"); ok {
			files = append(files, parse(fields, path))
		}
	}
	return files, nil
}

// Gone is the mode that [Repo.Touched] gives a path that is not in the work tree.
const Gone = "000000"

// Touched maps each tracked path that may differ from the index to its mode in the work tree.
func (r *Repo) Touched() (map[string]string, error) {
	out, err := r.Output("diff-files", "--raw", "-z", "--no-renames", "--ignore-submodules")
	if err != nil {
		return nil, err
	}
	modes := map[string]string{}
	records := strings.Split(out, "\x00")
	for i := 0; i+1 < len(records); i += 2 {
		if fields := strings.Fields(records[i]); len(fields) > 1 {
			modes[records[i+1]] = fields[1]
		}
	}
	return modes, nil
}

// Untracked lists the files that git neither tracks nor ignores. A nested repository ends in a slash.
func (r *Repo) Untracked() ([]string, error) {
	out, err := r.Output("ls-files", "-z", "--others", "--exclude-standard")
	return strings.FieldsFunc(out, func(c rune) bool { return c == 0 }), err
}
