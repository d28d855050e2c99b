// Package action is the GitHub Action: it turns an event and inputs into a check, and the result into what the job shows.
package action

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/runner"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
	"github.com/triggerlint/triggerlint/pkg/internal/engine"
	"github.com/triggerlint/triggerlint/pkg/internal/repo/workspace"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

// Action is one run of the Action.
type Action struct {
	// Request has the working folder, the environment, the time and the catalogue. Inputs and the event fill in the rest.
	Request workspace.Request
	Rules   []*rule.Rule
	Version string
	// Lang applies unless the input lang names another.
	Lang message.Lang
	Log  io.Writer
	// Wrote is told of each file that is left in the workspace.
	Wrote func(files ...string)
}

var (
	noteEverything = message.New("Every skill was checked, since there is no base to compare with: {0}.", "由于没有可比较的基准，已检查全部技能：{0}。")
	noteNewOnly    = message.Fixed("new-only has no effect in this run, which has no base to compare with.", "本次运行没有可比较的基准，因此 new-only 不起作用。")
	noteFetched    = message.Fixed("The checkout does not hold the pull request, so its files were fetched and read from git.",
		"检出内容不包含该拉取请求，因此已获取其文件并直接从 git 读取。")
	noteNoSARIF     = message.New("No SARIF was written: on the default branch it must cover every skill, and that check stopped: {0}", "未写出 SARIF：在默认分支上它必须涵盖全部技能，而该检查已中止：{0}")
	noteOtherCommit = message.New("No SARIF was written: an upload would count for {0}, and another commit is checked out.",
		"未写出 SARIF：上传的结果会计入 {0}，而检出的是另一个提交。")
	scopeDeleted = message.Fixed("a push that deletes a branch or tag", "删除分支或标签的推送")
	errPanic     = message.New("internal error, which is a bug in triggerlint: {0}", "内部错误，这是 triggerlint 的缺陷：{0}")
)

// run is the state of one run.
type run struct {
	Action
	step runner.Step
	job  runner.Context
	in   inputs
	// opened holds what to close when the run ends.
	opened []func()
}

// outcome is what a run found.
type outcome struct {
	// gate decides the run. alerts goes into the SARIF file, and is nil if none may be uploaded.
	gate, alerts *finding.Result
	// workspace is what the gate checked. It and head are nil if there was nothing to check.
	workspace *workspace.Workspace
	head      *head
}

// Run checks the event's change, writes every output, and reports whether the gate failed.
// An error means that there is no verdict. By then the job shows it, and it is worded in the job's language.
func (a Action) Run() (failed bool, err error) {
	r := &run{Action: a, step: a.Request.Environ, in: inputs{request: a.Request, lang: a.Lang}}
	defer func() {
		for _, closeIt := range slices.Backward(r.opened) {
			closeIt()
		}
	}()
	found, err := r.check()
	if err == nil {
		err = r.publish(found)
		r.postResult(found)
	} else {
		r.publishFailure(err)
	}
	if err != nil {
		text := message.FromError(err).In(r.in.lang)
		_, _ = fmt.Fprintln(a.Log, runner.Annotation{Level: runner.Error, Title: "triggerlint", Lines: []string{text}}) // The caller prints it too.
		return false, message.Raw(text).Err()
	}
	return found.gate.Failed, nil
}

// catch, when deferred, turns a panic into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = errPanic.Err(fmt.Sprint(cause))
	}
}

func (r *run) check() (found outcome, err error) {
	defer catch(&err)
	if err := r.in.read(r.step); err != nil {
		return found, err
	}
	if r.job, err = r.step.Context(); err != nil {
		return found, err
	}
	if r.job.EventName == "push" && r.job.Event.Deleted {
		return outcome{gate: &finding.Result{Verdict: finding.Ready, Scope: scopeDeleted}}, nil
	}
	req := &r.in.request
	req.Dir, req.Environ = safeio.Absolute(req.Dir, r.job.Workspace), r.step.WithoutInputs()
	if real, err := filepath.EvalSymlinks(req.Dir); err == nil {
		req.Dir = real
	}
	c, err := openCheckout(r.job, &r.in)
	if err != nil {
		return found, err
	}
	r.opened = append(r.opened, c.Close)
	return r.checkChange(c)
}

// checkChange reads the content from the commit, where no attribute, filter or sparse checkout can hide a file.
func (r *run) checkChange(c *checkout) (found outcome, err error) {
	checked, err := c.change(r.in.base)
	if err != nil {
		return found, err
	}
	req := r.in.request
	req.Environ, req.Commit, req.Base, req.ExactBase = c.Environ(), checked.commit, checked.base, true
	req.Trust, req.TrustErr = c.trust(checked)
	req.NoTrust = req.Trust == ""
	w, err := r.open(req)
	if err != nil {
		return found, err
	}
	if err := w.RequireDefinitions(); err != nil {
		return found, err
	}
	gate, err := engine.Check(w, r.Rules, r.options(w, true))
	if err != nil {
		return found, err
	}
	found = outcome{gate: gate, alerts: gate, workspace: w, head: c.head(checked)}
	gate.Notes = slices.Concat(r.notes(c, checked), gate.Notes)
	switch {
	case !c.standsForRef(checked):
		found.alerts, gate.Notes = nil, append(gate.Notes, noteOtherCommit.With(r.job.Ref))
	case checked.commit != c.Head || c.onDefaultBranch() && checked.base != "":
		req.Commit, req.Base = c.Head, ""
		if found.alerts, err = r.scan(req); err != nil {
			gate.Notes = append(gate.Notes, noteNoSARIF.Of(message.FromError(err)))
		}
	}
	return found, nil
}

func (r *run) open(req workspace.Request) (*workspace.Workspace, error) {
	w, err := workspace.Open(req)
	if err == nil {
		r.opened = append(r.opened, w.Close)
	}
	return w, err
}

// options returns the inputs' options for the gate, or for a further check that only needs findings.
func (r *run) options(w *workspace.Workspace, gate bool) engine.Options {
	options := r.in.options
	options.NewOnly = options.NewOnly && w.Base != nil
	options.ReportOnly, options.Changes = !gate || !r.in.suggest, gate
	return options
}

// scan checks a whole commit for its alerts. One that finds no skill rightly closes them all.
func (r *run) scan(req workspace.Request) (*finding.Result, error) {
	w, err := r.open(req)
	if err != nil {
		return nil, err
	}
	return engine.Check(w, r.Rules, r.options(w, false))
}

func (r *run) notes(c *checkout, checked change) (notes []message.Text) {
	if checked.commit != c.Head {
		notes = append(notes, noteFetched)
	}
	if checked.lost != nil {
		notes = append(notes, noteEverything.Of(message.FromError(checked.lost)))
	}
	if r.in.options.NewOnly && checked.base == "" {
		notes = append(notes, noteNewOnly)
	}
	return notes
}
