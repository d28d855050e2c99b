package fix

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
)

// Selection is the findings to fix, by their numbers. The zero value is all of them.
type Selection struct {
	// Numbers is empty but not nil for none.
	Numbers []int
}

var errSelection = message.New("\"{0}\" is not a finding's number: use a list such as 1,3, or all, or none", "“{0}”不是问题编号：请使用 1,3 这样的列表，或 all、none")

// Set reads "all", "none" or a list of numbers.
func (s *Selection) Set(list string) error {
	if s.Numbers = []int{}; list == "all" {
		s.Numbers = nil
	}
	if list == "all" || list == "none" {
		return nil
	}
	for word := range strings.SplitSeq(list, ",") {
		number, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || number < 1 {
			return errSelection.Err(word)
		}
		s.Numbers = append(s.Numbers, number)
	}
	return nil
}

// Has reports whether a finding is selected. One that only showed after another was fixed has the number 0.
func (s Selection) Has(number int) bool {
	return s.Numbers == nil || slices.Contains(s.Numbers, number)
}

// Step is one finding that has a fix.
type Step struct {
	// Number is the finding's place in the first check, from 1, or 0 if it showed only after another was fixed.
	Number  int
	Finding *finding.Finding
	// Changes are what the fix replaced. There are none when it was left.
	Changes []Change
	// Left says why the fix was not applied. It is empty when it was.
	Left message.Text
}

// Change is one edit, in words.
type Change struct {
	Path          string
	Line          int
	Before, After string
}

// File is one file that fixes change.
type File struct {
	Path          string
	Before, After string
	Created       bool
	// Link says that it is a symlink, and Before and After its targets.
	Link bool
}

// Diff returns the change as a unified diff. One of encoding alone is shown from the decoded text.
func (f File) Diff() string {
	from := "a/" + f.Path
	if f.Created {
		from = "/dev/null"
	}
	return udiff.Unified(from, "b/"+f.Path, string(narrow([]byte(f.Before))), f.After)
}

// Outcome is what fixing a workspace would do.
type Outcome struct {
	Steps []Step
	// Files are sorted by path.
	Files []File
	// Before and After are the checks without and with the fixes.
	Before, After *finding.Result
}

// Applied counts the fixes that were applied.
func (o *Outcome) Applied() int {
	return len(slices.DeleteFunc(slices.Clone(o.Steps), func(s Step) bool { return !s.Left.IsZero() }))
}

var errRaced = message.New("{0} changed while it was being checked, so nothing was written", "{0} 在检查期间发生了变化，因此未写入任何内容")

func (f File) isUntouched(root string) bool {
	name := filepath.Join(root, filepath.FromSlash(f.Path))
	if f.Link {
		target, err := os.Readlink(name)
		return err == nil && filepath.ToSlash(target) == f.Before
	}
	now, err := safeio.ReadFileNoFollow(name, source.MaxSize)
	return f.Created && errors.Is(err, fs.ErrNotExist) || !f.Created && err == nil && string(now) == f.Before
}

func (f File) write(root string) error {
	if f.Link {
		return safeio.Relink(root, f.Path, f.After)
	}
	return safeio.WriteFile(root, f.Path, []byte(f.After))
}

// Write saves the files under a root, new ones first, so that an interruption never leaves a pointer without its target.
func (o *Outcome) Write(root string) error {
	for _, file := range o.Files {
		if !file.isUntouched(root) {
			return errRaced.Err(file.Path)
		}
	}
	for _, created := range []bool{true, false} {
		for _, file := range o.Files {
			if file.Created != created {
				continue
			}
			if err := file.write(root); err != nil {
				return err
			}
		}
	}
	return nil
}
