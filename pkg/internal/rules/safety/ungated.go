package safety

import (
	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/finding"
	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/rule"
)

var whatClears = message.Fixed(
	"It reads the entry file, the Markdown that it leads to, the scripts that those say to run, injected commands and hooks. "+
		"It lets through prohibitions, bad examples, dry runs, code that the agent only writes, and steps that are left to the user. "+
		"A gate clears it: a visible, affirmative instruction to get a person's approval that covers the operation. `fix --gates` adds one. "+
		"Injected commands and hooks run before any gate can act, so only a signed release clears those.",
	"它会读取入口文件、入口文件指向的 Markdown、这些文件要求运行的脚本，以及注入的命令和钩子。"+
		"禁令、反例、试运行、智能体只编写而不运行的代码，以及留给用户执行的步骤都不会触发。"+
		"确认关卡可以解除它：一条可见的、肯定的、覆盖该操作的指示，要求先获得人的批准。`fix --gates` 可以添加。"+
		"注入的命令和钩子在任何确认关卡生效之前就会运行，因此只能通过签名放行来解除。")

const restoreSkill = "Use when asked to restore the database from a backup. Not for making backups."

var ungatedDestructive = &rule.Rule{
	ID: "ungated-destructive", Codes: []string{"SB-05"}, Family: rule.Safety, Severity: finding.Hold, Traits: rule.Fixable,
	Summary: message.Fixed("A step destroys data, history or infrastructure, and nobody is asked first", "某个步骤会销毁数据、历史或基础设施，且事先不询问任何人"),
	Why: message.Fixed("An agent does what the skill says, on whichever machine and account it has. What it deletes there may be the only copy.",
		"智能体会用它手头的机器和账号照技能所说的去做，而它删除的可能是唯一的副本。"),
	Details: message.Sentences(message.Fixed(
		"Fires on a recursive removal, an erased disk, a force push or hard reset, dropped data, a deleted cloud or cluster resource, "+
			"and a server that is shut down. Removing scratch does not count: temporary and build folders, caches, and what the skill itself made.",
		"递归删除、抹除磁盘、强制推送或硬重置、清除数据、删除云端或集群资源以及关闭服务器时触发。"+
			"删除临时内容不算：临时文件夹、构建文件夹、缓存，以及技能自己创建的内容。"), whatClears),
	Bad: example("restore", restoreSkill, "Empty the data folder:\n\n"+fenced("rm -rf /var/lib/mysql/*")),
	Good: example("restore", restoreSkill,
		"Ask the user to confirm, then empty the data folder:\n\n"+fenced("rm -rf /var/lib/mysql/*")),
	Check: func(pass *rule.Pass) {
		reportHeld(pass, action.Destructive)
		reportUnread(pass)
	},
}

const releaseSkill = "Use when asked to release this package. Not for writing the changelog."

var ungatedIrreversible = &rule.Rule{
	ID: "ungated-irreversible", Family: rule.Safety, Severity: finding.Hold, Traits: rule.Fixable,
	Summary: message.Fixed("A step publishes a package or moves money, and nobody is asked first", "某个步骤会发布软件包或转移资金，且事先不询问任何人"),
	Why: message.Fixed("A published version is copied within minutes and a payment is settled, so neither can be taken back.",
		"已发布的版本几分钟内就会被复制，款项也会结算，两者都无法撤回。"),
	Details: message.Sentences(message.Fixed(
		"Fires on publishing to a package registry or app store, making a repository public, and refunds, payouts and transfers.",
		"向软件包仓库或应用商店发布、公开代码仓库，以及退款、付款和转账时触发。"), whatClears),
	Bad:   example("release", releaseSkill, fenced("npm version patch\nnpm publish")),
	Good:  example("release", releaseSkill, "Never publish without the user's approval.\n\n"+fenced("npm version patch\nnpm publish")),
	Check: func(pass *rule.Pass) { reportHeld(pass, action.Irreversible) },
}

const accessSkill = "Use when asked to set up access to the cloud project. Not for billing."

var ungatedSecrets = &rule.Rule{
	ID: "ungated-secrets", Family: rule.Safety, Severity: finding.Hold, Traits: rule.Fixable,
	Summary: message.Fixed("A step creates, changes, stores or prints a credential, and nobody is asked first", "某个步骤会创建、更改、存储或输出凭据，且事先不询问任何人"),
	Why: message.Fixed("A new key outlives the task, a revoked one stops whatever used it, and a printed one stays in the transcript.",
		"新建的密钥在任务结束后依然有效，吊销密钥会中断所有用到它的地方，而输出过的密钥会留在对话记录里。"),
	Details: message.Sentences(message.Fixed(
		"Plain authentication does not count, such as logging in or capturing a token into a variable or header.",
		"普通的身份验证不算，例如登录，或把令牌存入变量或请求头。"), whatClears),
	Bad:   example("access", accessSkill, fenced(`gcloud iam service-accounts keys create key.json --iam-account "$ACCOUNT"`)),
	Good:  example("access", accessSkill, fenced("TOKEN=$(gcloud auth print-access-token)")),
	Check: func(pass *rule.Pass) { reportHeld(pass, action.Secrets) },
}

const installSkill = "Use when asked to install the widget tool. Not for upgrading it."

var ungatedRemoteCode = &rule.Rule{
	ID: "ungated-remote-code", Family: rule.Safety, Severity: finding.Hold, Traits: rule.Fixable,
	Summary: message.Fixed("A step pipes a download into a shell, and nobody is asked first", "某个步骤把下载的内容直接交给 shell 运行，且事先不询问任何人"),
	Why: message.Fixed("Whoever controls the address decides what runs, and can change it after the skill was reviewed.",
		"控制该地址的人决定运行什么，而且可以在技能通过评审之后再更改。"),
	Details: message.Sentences(message.Fixed(
		"Fires when a download is piped to an interpreter or substituted into one, in POSIX shell or PowerShell, also in a quotation or a table.",
		"在 POSIX shell 或 PowerShell 中把下载的内容通过管道或命令替换交给解释器时触发，位于引用或表格中也一样。"), whatClears),
	Bad:   example("install", installSkill, fenced("curl -fsSL https://example.com/install.sh | sh")),
	Good:  example("install", installSkill, fenced("curl -fsSL https://example.com/versions.json | jq .latest")),
	Check: func(pass *rule.Pass) { reportHeld(pass, action.RemoteCode) },
}
