package git

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Mirror is a temporary repository that borrows the objects of a checkout and fetches those that it lacks.
// The checkout is never written to, and none of its settings apply to a fetch.
type Mirror struct {
	// Repo reads the mirror's objects.
	*Repo
	// Checkout reads the checkout, and cannot reach the network even if that is a partial clone.
	Checkout *Repo
	// Head is the commit that is checked out.
	Head string

	dir    string
	remote Remote
	format string
}

var (
	errMirror = message.New("cannot make a temporary repository: {0}", "无法创建临时仓库：{0}")
	errBadRef = message.New("\"{0}\" is neither here nor the name of a branch, tag or commit to fetch", "“{0}”在本地不存在，也不是可获取的分支、标签或提交名称")
)

// IsID reports whether text is a full object id, of SHA-1 or SHA-256, other than the zeros that stand for none.
func IsID(text string) bool {
	return (len(text) == 40 || len(text) == 64) && strings.Trim(text, "0123456789abcdef") == "" && strings.Trim(text, "0") != ""
}

// Mirror returns a mirror of the checkout, in which the checked-out commit is whole. Close it after use.
func (r *Repo) Mirror(remote Remote) (m *Mirror, err error) {
	m = &Mirror{Checkout: r.With("GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none"), remote: remote}
	if m.Head, err = m.Checkout.Resolve("HEAD"); err != nil {
		return nil, err
	}
	facts, err := m.Checkout.Output("rev-parse", "--show-object-format", "--path-format=absolute", "--git-path", "objects")
	if err != nil {
		return nil, err
	}
	format, objects, _ := strings.Cut(facts, "\n")
	if m.dir, err = os.MkdirTemp("", "triggerlint-"); err != nil {
		return nil, errMirror.Wrap(err)
	}
	m.format = format
	if m.Repo, err = m.bare(r, "content"); err == nil {
		err = m.borrow(objects)
	}
	if err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

// Close removes the mirror.
func (m *Mirror) Close() { _ = os.RemoveAll(m.dir) } // Only a temporary folder is left behind.

// Environ returns the environment in which git reads the mirror in place of the checkout. It holds no credential.
func (m *Mirror) Environ() []string { return slices.Clone(m.env) }

// bare makes an empty repository in the mirror's folder, or opens it if it is there.
func (m *Mirror) bare(like *Repo, name string) (*Repo, error) {
	repo := like.With("GIT_DIR=" + filepath.Join(m.dir, name))
	_, err := repo.Output("init", "--quiet", "--bare", "--template=", "--object-format="+m.format)
	return repo, err
}

// borrow makes the mirror a clone of depth one. A server is then told that we have Head alone, which stays true
// whatever part of the history the checkout lacks.
func (m *Mirror) borrow(objects string) error {
	dir := filepath.Join(m.dir, "content")
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "objects", "info", "alternates"), []byte(objects), 0o600),
		os.WriteFile(filepath.Join(dir, "shallow"), []byte(m.Head+"\n"), 0o600),
	); err != nil {
		return errMirror.Wrap(err)
	}
	if err := m.complete(m.Head); err != nil {
		return err
	}
	_, err := m.Output("update-ref", "refs/checkout", m.Head)
	return err
}

// Obtain makes a commit and all of its files readable, and returns its id. A name is looked up on the remote.
func (m *Mirror) Obtain(ref string) (string, error) {
	if !IsID(ref) || !m.has(ref) {
		if _, err := m.Output("check-ref-format", "--allow-onelevel", "refs/"+ref); err != nil || strings.HasPrefix(ref, "-") {
			return "", errBadRef.Err(ref)
		}
		if err := m.remote.fetch(m.Repo, []string{"+" + ref + ":refs/fetched"}, "--depth=1"); err != nil {
			return "", err
		}
		ref = "refs/fetched"
	}
	id, err := m.Resolve(ref)
	if err != nil {
		return "", err
	}
	return id, m.complete(id)
}

func (m *Mirror) has(id string) bool {
	_, err := m.Output("cat-file", "-e", id)
	return err == nil
}

// complete fetches, in one batch, the files of a commit that a partial clone left out.
func (m *Mirror) complete(commit string) error {
	missing, err := m.headers(commit, "tree")
	if err != nil {
		return err
	}
	if len(missing) == 1 && m.has(missing[0]) {
		listed, err := m.Output("rev-list", "--objects", "--quiet", "--missing=print", missing[0])
		if err != nil {
			return err
		}
		missing = strings.Fields(strings.ReplaceAll(listed, "?", ""))
	}
	if len(missing) == 0 {
		return nil
	}
	return m.remote.fetch(configured(m.Repo, "fetch.negotiationAlgorithm", "noop"), missing)
}

// Parents returns the parents that a commit names, even where a shallow clone hides them.
func (m *Mirror) Parents(commit string) ([]string, error) { return m.headers(commit, "parent") }

func (m *Mirror) headers(commit, name string) (values []string, err error) {
	raw, err := m.Output("cat-file", "commit", commit)
	headers, _, _ := strings.Cut(raw, "\n\n")
	for line := range strings.SplitSeq(headers, "\n") {
		if value, ok := strings.CutPrefix(line, name+" "); ok && IsID(value) {
			values = append(values, value)
		}
	}
	return values, err
}

// Fork obtains the newest commit that the history of commit shares with that of tip. Both are ids.
func (m *Mirror) Fork(tip, commit string) (string, error) {
	fork, err := m.Checkout.MergeBase(tip, commit)
	if err != nil || fork != tip && fork != commit && m.shallow() { // A cut history may hide a newer one.
		if fork, err = m.forkOnRemote(tip, commit); err != nil {
			return "", err
		}
	}
	return m.Obtain(fork)
}

func (m *Mirror) shallow() bool {
	answer, err := m.Checkout.Output("rev-parse", "--is-shallow-repository")
	return err != nil || strings.TrimSpace(answer) != "false"
}

// forkOnRemote fetches both histories without their files, which is small even for a large repository.
func (m *Mirror) forkOnRemote(tip, commit string) (string, error) {
	history, err := m.bare(m.Repo, "history")
	if err == nil {
		err = m.remote.fetch(history, []string{"+" + tip + ":refs/tip", "+" + commit + ":refs/commit"}, "--filter=tree:0")
	}
	if err != nil {
		return "", err
	}
	return history.MergeBase(tip, commit)
}
