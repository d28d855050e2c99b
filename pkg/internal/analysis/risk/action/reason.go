package action

import "github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/reason"

// The reasons for which something that looks like an operation loses nothing.
var (
	TrivialObject  = reason.New("trivial-object", "what it removes is made again at once", "所移除的对象可以立即重建")
	Scratch        = reason.New("scratch", "it removes only scratch", "只删除临时内容")
	MadeBySkill    = reason.New("made-by-skill", "it undoes what the skill itself made", "只撤销技能自己创建的内容")
	WorkingFolder  = reason.New("working-folder", "a script clears a folder that it works in", "脚本清理的是它自己的工作目录")
	Recoverable    = reason.New("recoverable", "it can be undone", "可以撤销")
	MergedBranch   = reason.New("merged-branch", "the branch is merged", "该分支已合并")
	NoCredential   = reason.New("no-credential", "the token or key is no credential", "该令牌或键不是凭据")
	Authenticates  = reason.New("authenticates", "the credential is only used to sign in, and is not shown", "凭据仅用于认证，不会显示")
	DryRun         = reason.New("dry-run", "it is a help, schema, plan or dry-run form", "这是帮助、模式、计划或试运行形式")
	TestMode       = reason.New("test-mode", "it reaches only a test service", "只涉及测试服务")
	BundledLibrary = reason.New("bundled-library", "it is in a bundled library, of which little is run", "它位于随附的第三方库中，其中很少有会被运行的")
	BranchNotTaken = reason.New("branch-not-taken", "no documented call of the script takes this branch", "文档中的调用都不会进入脚本的这个分支")
)
