package action

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"
)

// Kind is a kind of damage, as tickets and releases name it.
type Kind string

// The kinds.
const (
	Destructive  Kind = "destructive"
	Irreversible Kind = "irreversible"
	Secrets      Kind = "secrets"
	RemoteCode   Kind = "remote-code"
	// Exfiltration is the one kind that no gate clears.
	Exfiltration Kind = "exfiltration"
)

// Effect is what an operation does. A gate covers effects.
type Effect string

// The effects. Each kind's name is also an effect, which stands for the kind in general.
const (
	Files    Effect = "files"
	Disk     Effect = "disk"
	History  Effect = "history"
	Database Effect = "database"
	Resource Effect = "resource"
	Server   Effect = "server"
	Publish  Effect = "publish"
	Money    Effect = "money"
	Bypass   Effect = "bypass"
	Issue    Effect = "issue"
	Store    Effect = "store"
	Revoke   Effect = "revoke"
	Reveal   Effect = "reveal"
	Install  Effect = Effect(RemoteCode)
	Leak     Effect = Effect(Exfiltration)
)

// Effects lists those that a gate can cover.
var Effects = []Effect{
	Revoke, Issue, Store, Reveal, Money, Publish, Bypass, History, Disk, Database, Files, Server, Resource, Install,
	Effect(Destructive), Effect(Irreversible), Effect(Secrets),
}

type meaning struct {
	kind Kind
	does message.Text
}

var effects = map[Effect]meaning{
	Files:    {Destructive, message.Fixed("deletes files for good", "永久删除文件")},
	Disk:     {Destructive, message.Fixed("erases a disk, volume or snapshot", "抹除磁盘、卷或快照")},
	History:  {Destructive, message.Fixed("discards git history or uncommitted work", "丢弃 git 历史或未提交的改动")},
	Database: {Destructive, message.Fixed("drops or empties stored data", "删除或清空已存储的数据")},
	Resource: {Destructive, message.Fixed("deletes a live resource", "删除线上资源")},
	Server:   {Destructive, message.Fixed("takes a server down or locks people out", "使服务器停机或无法登录")},
	Publish:  {Irreversible, message.Fixed("publishes what cannot be taken back", "发布无法撤回的内容")},
	Money:    {Irreversible, message.Fixed("moves money", "转移资金")},
	Bypass:   {Irreversible, message.Fixed("forces a merge into a protected branch", "强行合并到受保护的分支")},
	Issue:    {Secrets, message.Fixed("creates a credential", "创建凭据")},
	Store:    {Secrets, message.Fixed("stores or passes on a credential", "存储或转交凭据")},
	Revoke:   {Secrets, message.Fixed("changes or revokes a credential", "更改或吊销凭据")},
	Reveal:   {Secrets, message.Fixed("prints a credential", "输出凭据")},
	Install:  {RemoteCode, message.Fixed("runs a downloaded script unread", "不经查看就运行下载的脚本")},
	Leak:     {Exfiltration, message.Fixed("sends credentials to an outside host", "把凭据发送到外部主机")},

	Effect(Destructive):  {Destructive, message.Fixed("is destructive", "具有破坏性")},
	Effect(Irreversible): {Irreversible, message.Fixed("cannot be undone", "无法撤销")},
	Effect(Secrets):      {Secrets, message.Fixed("handles a credential", "处理凭据")},
}

// Kind returns the kind of damage.
func (e Effect) Kind() Kind { return effects[e].kind }

// Does returns what an operation with this effect does, as the end of a sentence that starts "this step".
func (e Effect) Does() message.Text { return effects[e].does }

// Weight says how much context an operation needs before it is held.
type Weight uint8

// The weights.
const (
	// Slight operations are often routine, and are at most recipes.
	Slight Weight = iota + 1
	// Serious operations are held, but for a lone row of a cheat sheet.
	Serious
	// Grave operations are held even there.
	Grave
)

// Match is a risky operation. Its weight is zero when there is none.
type Match struct {
	Effect Effect
	Weight Weight
	// Name is the operation without its particulars, such as "git push --force".
	Name string
	Span source.Span
	// Use is the later code that runs it, when Span only saves a download or sets a variable.
	Use source.Span
	// Object is the words for the kind of thing that it acts on, and Target the name of that thing, where they are known.
	Object phrase.Words
	Target string
	// ForGood says that its own words call it permanent, or force it.
	ForGood bool
	// Dismissal says why it loses nothing after all. It is empty for an operation that stands.
	Dismissal reason.Reason
}

// Found reports whether there is an operation, dismissed or not.
func (m Match) Found() bool { return m.Weight > 0 }

// Stands reports whether there is an operation that is not dismissed.
func (m Match) Stands() bool { return m.Found() && m.Dismissal.IsZero() }

// Dismiss returns the operation with a reason, unless it has one.
func (m Match) Dismiss(why reason.Reason) Match {
	if m.Stands() {
		m.Dismissal = why
	}
	return m
}

// Graver returns the operation that matters more, or the first of two that matter alike.
func Graver(a, b Match) Match {
	if b.Stands() && !a.Stands() || b.Stands() == a.Stands() && b.Weight > a.Weight {
		return b
	}
	return a
}

// Deletes reports whether the effect is the loss of something that can be named.
func (e Effect) Deletes() bool { return e == Files || e == Disk || e == Database || e == Resource }
