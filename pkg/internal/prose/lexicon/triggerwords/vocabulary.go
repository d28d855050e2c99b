package triggerwords

// These are dictionaries of single words, which white space parts. Unlike the wordings, they name classes of words.
const (
	// Broad words name work or its material, but no subject: "editing code".
	Broad = `create write edit code project content data text question problem help assist improve manage support handle
		run start develop implement add 创建 编写 修改 代码 项目 问题 帮助 处理 管理`

	// Light words add nothing to a phrase that has others: "new PDF files".
	Light = `file document new existing simple basic general generic specific regular normal try 文件 文档`

	// Empty words say nothing at all: "other unrelated things".
	Empty = `thing stuff task job work request case situation scenario context topic purpose matter area kind type sort time else
		unrelated related irrelevant relevant appropriate inappropriate apply suitable unsuitable necessary unnecessary
		require useful helpful scope outside beyond cover list misc miscellaneous various certain whatever nothing none fit sense
		intend mean wrong right better example item exclusion trigger condition placeholder todo tbd fixme xxx foo baz lorem ipsum
		first second third one two three n na unsure doubt
		不相关 待补充 其他 其它 以下 情况 场景 任务 事情 无关 相关 待定 补充 暂无 合适 必要 范围 任何 的`

	// AboutRequests words describe a request, its answer or the choice of a tool, whatever the subject is.
	AboutRequests = `question query inquiry answer answered answerable answering reply response settle suffice enough sufficient
		fact factual knowledge information info explanation opinion advice guidance help assistance conversation chat chit chitchat
		talk discussion greeting subject domain field expertise remit responsibility capability ability focus goal intent need
		tool tooling approach method way means alternative solution workflow process assistant
		quick brief short small minor trivial easy straightforward simple simpler basic plain casual everyday ordinary routine common
		general generic broad vague unclear ambiguous direct mere passing incidental tangential loose clear obvious explicit real actual
		different separate dedicated specialised specialized specific particular nearby neighbouring neighboring adjacent similar
		best good well suited available unsupported supported covered listed described defined stated designed meant intended applicable
		chosen choose chose picked pick selected select prefer preferred decided requested handle handled served done
		involve involving involved concern concerning match matching fall belong lie touch mentioning exist go get make take
		leave others really step person people anyone elsewhere instead rather unless
		直接 回答 即可 简单 事实性 事实 常识 问题 只是 顺带 顺便 提到 提及 主题 话题 请求 用户 选定 选择 指定 工具 工作 一般性 一般 通用 普通 日常
		闲聊 聊天 咨询 需要 不需要 无需 技能 领域 不同 超出 之外 以外 属于 涉及 明确 模糊 更适合 适合 使用 处理 内容 已经 可以 能够 别的 需求
		实际上 关于 相邻 不支持 不处理 针对 之前 之后 步骤`

	// Everyday words come up in requests on nearly any software subject, so that one of them alone picks no skill.
	Everyday = `api app architecture auth backend bug build cloud code compute config container cost dashboard data database debug deploy
		deployment design docs error file fix frontend function image infrastructure install integration log migrate migration model
		monitoring network performance pipeline plan project query queue release report review script search security server serverless
		service setup storage test update web workflow`

	// CatchAlls are nouns that are as vague as "manage".
	CatchAlls = `deployment resource system service infrastructure quality performance operation workflow process productivity code thing stuff task work`

	// Verbs are seldom nouns, so a phrase that opens with one asks for an action.
	Verbs = `add adjust analyse analyze apply assess assign attach author automate calculate cancel choose clean collect combine compare
		compile compose compress configure connect convert create customize debug decide define delete deploy describe detect determine
		develop diagnose disable discover download draw edit enable encrypt enforce establish evaluate examine execute explain explore
		extend extract fetch find fix generate get harden identify implement improve initialize inspect install integrate investigate
		make manage measure migrate modify optimize organize prepare prioritize provision publish read recommend recover reduce refactor
		remove rename replace reproduce resize resolve restart restore retrieve rewrite rotate scaffold scrape send set show simplify
		submit summarize transcribe transform translate troubleshoot tune turn understand upload validate verify visualize write
		创建 生成 新建 制作 编写 撰写 起草 修改 编辑 更新 删除 移除 修复 解决 调试 排查 诊断 审查 审核 审计 检查 验证 搜索 查找 查询 查看 总结 配置 设置 绘制
		构建 实现 添加 部署 分析 设计 优化 管理 迁移 转换 导出 导入 下载 上传 发送 读取 提取 运行 执行 安装 测试 重构 集成 获取 比较 评估 翻译 整理 规划 发布 移动 复制`

	// VerbsOrNouns are verbs only after "to" or before an article: "build a site", but "build failures".
	VerbsOrNouns = `archive audit benchmark book build capture change check clone commit copy design document draft estimate export
		filter format import launch list load map merge mock model monitor move open package parse plan plot post print process profile
		query record release render report research reset review run scale scan schedule search share ship sign sort split start stop
		sync test trace track train triage update upgrade`

	// Effects are further verbs of work that a skill may leave to others.
	Effects = `approve mutate patch perform persist produce push redact`

	// NounsInIng end as gerunds do, but mostly qualify the next word: "meeting notes".
	NounsInIng = `meeting marketing pricing billing engineering onboarding accounting advertising branding messaging networking
		landing missing existing pending incoming upcoming ongoing remaining supporting during string spring
		something anything nothing everything thing`

	// Dependent words tie a phrase to the text around it, or make a statement of it.
	Dependent = `it its them their they this these those one ones you your my me our we i other another such same above below here
		etc also any anything something is are was were has have needs fails fail arise arises seems doesn't don't isn't can't
		not no both wants asks says skill skills user user's when if whether 它 其 该 此 本 这 那 上述 技能 用户 你 我 不 时`

	// Openers start a further occasion, and not a further object of the last one: "fixing axes, or needs a legend".
	Openers = `when whenever if before after for to on in with wants want needs need asks ask mentions mention says has have is uses
		the user you any including especially even or and`

	// English and Foreign are function words, which tell a text's language.
	English = `the and for with when to of this that from use is are you or it in on by`
	Foreign = `de la el los las para con una por que del cuando em um uma não com os ou dos da ao quando le les des et du pour avec est
		une dans der und für mit ist nicht oder wenn eine zu von ve bir için ile veya bu olarak di che della il het een voor van
		dan yang untuk dengan và của các dla się lub`
)

// Unfinished words leave a request that ends in one waiting for its object.
const Unfinished = "a an the my our for to of with about from into at and or"

// States open a trigger that tells where the asker stands, and not what to do: "wanting a map".
const States = "wanting needing lacking encountering facing experiencing seeing hitting blocking choosing choose deciding decide work working"
