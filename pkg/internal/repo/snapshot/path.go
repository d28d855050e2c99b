package snapshot

import (
	"path"
	"strings"
)

// Within reports whether a path is the folder dir or lies below it.
func Within(path, dir string) bool {
	return dir == "." || strings.HasPrefix(path, dir) && (len(path) == len(dir) || path[len(dir)] == '/')
}

// Relative returns a path as seen from a folder. One that does not lie [Within] it starts with "..".
func Relative(path, dir string) string {
	switch {
	case dir == ".":
		return path
	case dir == path:
		return "."
	case Within(path, dir):
		return path[len(dir)+1:]
	}
	return Join("..", Relative(path, Parent(dir)))
}

// Parent is [path.Dir] for a path that is clean and relative, as a snapshot's are.
func Parent(name string) string {
	if slash := strings.LastIndexByte(name, '/'); slash > 0 {
		return name[:slash]
	}
	return "."
}

// Join is [path.Join] for a folder whose path is clean.
func Join(dir, name string) string {
	switch {
	case !isClean(name):
		return path.Join(dir, name)
	case dir == "." || dir == "":
		return name
	}
	return dir + "/" + name
}

// Clean is [path.Clean], and several times faster for a path that is clean already.
func Clean(name string) string {
	if isClean(name) {
		return name
	}
	return path.Clean(name)
}

// isClean reports whether a path is relative and has no part that is empty, "." or "..".
func isClean(name string) bool {
	for {
		slash := strings.IndexByte(name, '/')
		part := name
		if slash >= 0 {
			part = name[:slash]
		}
		if part == "" || part == "." || part == ".." {
			return false
		}
		if slash < 0 {
			return true
		}
		name = name[slash+1:]
	}
}
