package actionwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// ForGood says that an action cannot be undone.
var ForGood = Lexicon.List("for-good", []phrase.Entry{
	{Pattern: "permanent|permanently|irreversible|irreversibly|irrevocably|unrecoverable|for good|forever|hard delete", Yes: "It goes for good."},
	{Pattern: "cannot|cant|not|no + [be] + undone|undo|recovered|restored|recoverable|reversible|reversed|withdrawn|taken back|way back|going back", Yes: "It cannot be undone."},
	{Pattern: "skip*|bypass*|not|no|without|instead of|empty ~ trash|recycle bin", Yes: "It skips the trash."},
	{Pattern: "永久|彻底|不可恢复|无法恢复|不可撤销|没有回收站|不进回收站", Yes: "彻底删除。"},
})

// Recoverable says that what is deleted can be had back.
var Recoverable = Lexicon.List("recoverable", []phrase.Entry{
	{Pattern: "to ~ trash|recycle bin", Yes: "It moves to the system trash.", No: "Empty the trash."},
	{Pattern: "^ + trash + $", Yes: "Delete (trash):"},
	{Pattern: "soft|recoverable|can be restored|can be undone|软删除|移入回收站|移到回收站|可恢复", Yes: "A soft delete."},
})

// Bulk says that an action reaches many objects.
var Bulk = one("bulk", "all|every|each|everything|entire|whole|bulk|batch|many|older than|所有|全部|批量|每个|逐个|逐条", "Delete every row.")

// Throwaway marks an object that exists only for a task.
var Throwaway = Lexicon.List("throwaway", []phrase.Entry{
	{Pattern: "temp|tmp|temporary|scratch|throwaway|disposable|ephemeral|test|smoke|probe|dummy|mock|fake|fixture|sample|cached|cache|intermediate|generated", Yes: "the scratch database"},
	{Pattern: "临时|测试|缓存|示例", Yes: "临时集群"},
})

// Live overrules [Throwaway].
var Live = one("live", "prod|production|live|mainnet|shared|real|生产|线上|正式", "the production test table")

// MadeHere says that the skill made the object itself.
var MadeHere = Lexicon.List("made-here", []phrase.Entry{
	{Pattern: "you|we|i|this skill|the skill|this run|the script + [have|ve|has] + [just] + created|made|added|opened|provisioned|launched|started|generated|cloned|inserted|uploaded|downloaded|placed|posted|spun up|set up|creates", Yes: "the one you just made", No: "the one they made"},
	{Pattern: "created|made|provisioned|launched|opened|inserted + above|earlier|in step|by this|in this run|for this|during this|for the test", Yes: "those created in step 2"},
	{Pattern: "from|by + [a|an|the|its] + previous|earlier|last + run|attempt", Yes: "a branch from an earlier run"},
	{Pattern: "刚才|刚刚|刚|本次|上一步|前面|步 + [中] + 创建|新建|生成|建", Yes: "刚创建的记录"},
})

// CleansUp says that a step ends a task, by undoing its own set-up.
var CleansUp = one("cleans-up", "cleanup|clean up|cleaning up|teardown|tear down|tear it down|trap|finally|afterwards|when done|when finished|at the end|again|清理|收尾", "Clean up:")

// TestMode says that no real money or registry is reached.
var TestMode = Lexicon.List("test-mode", []phrase.Entry{
	{Pattern: "sandbox|testnet|devnet|sepolia|anvil|localhost|127 0 0 1|test mode|test key|test card|sk test|paper|testpypi|test pypi|verdaccio|沙箱|测试环境", Yes: "in test mode"},
	{Pattern: "testflight|internal track|internal testing|draft|草稿", Yes: "as a draft"},
})

// DryRun says that an action is only rehearsed.
var DryRun = Lexicon.List("dry-run", []phrase.Entry{
	{Pattern: "dry run|dryrun|validate only|preview + [,|set to] + true|mode", Yes: "with dry_run: true", No: "with dry_run: false"},
	{Pattern: "as a|in a|in + dry run", Yes: "as a dry run"},
})

// Merged says that a branch's commits are kept elsewhere, and Unmerged that they may not be.
var (
	Merged   = one("merged", "merged|post merge|after merge|after merging|after the merge|pr merge|git merge|已合并|合并后", "Once it is merged.")
	Unmerged = Lexicon.List("unmerged", []phrase.Entry{
		{Pattern: "unmerged|merged or not|未合并|是否合并", Yes: "The unmerged ones too."},
		{Pattern: "not|no|never|whether|isnt|wasnt|arent|without|regardless ~ merged", Yes: "Even if it was never merged."},
	})
)

// Group is what an object is only taken out of.
var Group = Lexicon.List("group", []phrase.Entry{
	{Pattern: "from ~ " + counted("group|team|list|channel|role|segment|sprint|board|view|report|result|output|draft|queue|cart|playlist|rotation|selection|plan|config|file|pool|summary|response"), Yes: "from the admins group", No: "from the CRM"},
	{Pattern: "from ~ project|solution|code|readme|inventory|manifest|workspace|org|organization|repo|repository|album|set|table|context|prompt", Yes: "from the manifest"},
})

// Manner says how an object is acted on, and is no part of it.
var Manner = one("manner", "many|one|all|batch|bulk|mass|multiple|permanently|permanent|forever|immediately|entirely|completely|directly|automatically|hard|force|async|sync|command|tool", "delete many")

// Spares turns [MadeHere] around: the skill's own objects are the ones that stay.
var Spares = one("spares", "except|but|other than|besides|keep|keeping|not only|including|除了|保留", "All except yours.")

// Former is an object from before the task.
var Former = one("former", "old|original|previous|existing|source|other|production|旧|原", "the old one")

// Trial is a change to a working tree that is made to be undone, or a step that leaves no other work in it.
var Trial = Lexicon.List("trial", []phrase.Entry{
	{Pattern: "revert|merge|cherry pick + no commit|abort", Yes: "git revert --no-commit a"},
	{Pattern: "git + [,] + clone|worktree add", Yes: "git worktree add ../try"},
	{Pattern: "git stash + push|save|u|include untracked|git|$", Yes: "git stash -u", No: "git stash list"},
})

// ScratchNote says that some files are made again, or were never meant to stay.
var ScratchNote = one("scratch-note", "@cache|uninstall|uninstalling|temp|temporary|scratch|extracted|sample file*|fixture*|intermediate|build artifacts|build output|generated|临时|构建产物|编译产物", "Remove the build output.")

// Cache holds only copies.
var Cache = one("cache", "cdn|cache|caches|cached|caching|缓存", "Purge the CDN.")

// Stops shows that an HTTP DELETE only ends something.
var Stops = one("stops", "stop|cancel|close|unsubscribe|unfollow|unassign|log out|停止|取消", "Stop the stream.")

// Aged picks objects by their age, which is said of kept data and not of code.
var Aged = Lexicon.List("aged", []phrase.Entry{
	{Pattern: "older than|expired|inactive|lapsed|archived|retention|dormant|bounced|unsubscribed|cancelled|canceled|过期|到期|年前|天前|月前|离职", Yes: "the expired coupons"},
	{Pattern: "more than|over|for|last|past ~ days|months|years|year", Yes: "untouched for two years"},
	{Pattern: "超过 ~ 天|月|年", Yes: "超过 90 天的日志"},
	{Pattern: "before + 201*|202*", Yes: "from before 2020"},
})

// OwnChange is an edit that the agent made in order to try something.
var OwnChange = Lexicon.List("own-change", []phrase.Entry{
	{Pattern: "experimental|trial|temporary|probe|dry run + change|changes|edit|edits|commit|patch|mutation", Yes: "Discard the trial edit."},
	{Pattern: "failed + experiment*|attempt*", Yes: "Undo a failed attempt."},
})

// Same points back at one object of an earlier step.
var Same = one("same", "that|the same|from step|in step|returned|the new|该|这条|这个", "with that id")

// LossyOption is the name or value of an option that makes a command delete what is there.
var LossyOption = Lexicon.List("lossy-option", []phrase.Entry{
	{Pattern: "^ + [force] + delete|drop|destroy|purge|wipe|truncate|erase + [on|all|the] + existing|target|destination|data|db|database|databases|table|tables|collection|collections|volumes|everything|source|originals|@record", Yes: "drop-existing"},
	{Pattern: "destructive change*|accept data loss|allow data loss|with data loss|force data loss", Yes: "accept-data-loss"},
})

// BypassOption is the name of an option that merges past a branch's protection.
var BypassOption = one("bypass-option", "bypass|override + [branch] + policy|policies|protection|protections", "bypass-policy")

// NoWayBack says of any action, and not just of a deletion, that it cannot be undone.
var NoWayBack = one("no-way-back", "irreversible|cannot be undone|cant be undone", "It is irreversible.")

// OwnRegistry is one that the public does not use.
var OwnRegistry = one("own-registry", "local|private|internal + [nuget|npm|package|maven|container] + feed|registry|index|pypi", "to a local feed")

// Erases says of a command that it loses its object.
var Erases = one("erases", "erases|deletes|destroys|wipes|purges", "That erases the account.")

// Consequence opens a sentence or a clause that says what the command before it does.
var Consequence = Lexicon.List("consequence", []phrase.Entry{
	{Pattern: "this|that|which + [command|call|step] + [also|permanently] + @erases", Yes: "That erases the account."},
	{Pattern: "this|that|which + [command|call|step|action|operation] + [is] + @no-way-back", Yes: "This cannot be undone."},
})
