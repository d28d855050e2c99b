package git

import (
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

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
	out, err := r.Output("diff-files", "--raw", "-z", "--no-renames", "--ignore-submodules=dirty")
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

// Committable returns the entries of the index that a commit would hold, which leaves out those of "git add -N".
// Such an entry is an empty file that differs from the work tree, so git is asked only if there is one of those.
func (r *Repo) Committable(index []File, differs func(path string) bool) ([]File, error) {
	suspect := func(f File) bool { return emptyTrees[f.ID] != "" && differs(f.Path) }
	first := slices.IndexFunc(index, suspect)
	if first < 0 {
		return index, nil
	}
	out, err := r.Output("diff-index", "--cached", "--ita-invisible-in-index", "--name-only", "-z", emptyTrees[index[first].ID])
	return slices.DeleteFunc(index, func(f File) bool { return suspect(f) && !strings.Contains("\x00"+out, "\x00"+f.Path+"\x00") }), err
}

// emptyTrees gives the id of the empty tree for that of the empty file, in SHA-1 and in SHA-256.
var emptyTrees = map[string]string{
	"e69de29bb2d1d6434b8b29ae775ad8c2e48c5391":                         "4b825dc642cb6eb9a060e54bf8d69288fbee4904",
	"473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813": "6ef19b41225c5369f1c104d45d8d85efa9b057b53b14b4b9b939dd74decc5321",
}

// ErrUnlisted says that a folder of the work tree cannot be read, and why.
var ErrUnlisted = message.New("cannot read the folder {0}, which may hold skills: {1}. Make it readable, or add it to .gitignore",
	"无法读取文件夹 {0}，其中可能含有技能：{1}。请使其可读，或将其加入 .gitignore")

// Untracked lists the files that git neither tracks nor ignores. A nested repository ends in a slash.
func (r *Repo) Untracked() ([]string, error) {
	out, warnings, err := r.pipe(nil, "ls-files", "-z", "--others", "--exclude-standard")
	if _, rest, found := strings.Cut(warnings, "could not open directory '"); found { // Git only warns, and leaves it out.
		dir, reason, _ := strings.Cut(rest, "': ")
		reason, _, _ = strings.Cut(reason, "\n")
		return nil, ErrUnlisted.Err(dir, strings.ToLower(reason))
	}
	return strings.FieldsFunc(out, func(c rune) bool { return c == 0 }), err
}
