package command

import "slices"

// Programs.
var (
	// plainPrograms are never judged by their shape: their arguments are not subcommands, or only their listed operations lose
	// anything.
	plainPrograms = newSet(`rsync echo printf cat grep egrep rg ag sed awk jq yq ls cd cp mv mkdir touch chmod chown ln tar zip unzip head tail less more sort
		uniq wc cut tr tee diff test [ [[ export local declare set unset read source . alias man which type help open code vim vi
		nano stty sleep trap return exit true false for case in function from import const let var log info warn error die fail ok say
		print usage write-host write-output write-error write-warning select-string pm2 git hg svn docker podman nerdctl
		docker-compose npm pnpm yarn bun pip pip3 pipx uv poetry conda mamba micromamba brew apt apt-get yum dnf apk pacman snap
		flatpak choco winget scoop gem cargo go rustup dotnet nuget mvn mvnw gradle gradlew composer make just task pytest jest
		claude codex gemini copilot skills iptables ip6tables nft ufw ip route tc firewall-cmd semanage auditctl systemctl journalctl
		launchctl defaults ssh scp sftp ssh-keygen ssh-add ssh-copy-id openssl gpg keytool wg curl wget nc ping telnet dig find xargs
		tmux screen ffmpeg convert magick pdftk qpdf pandoc playwright playwright-cli agent-browser terraform tofu helm apt-key rpm
		bindkey nvm pyenv xcrun adb ollama python python3 node`)
	// vendorPrograms are known to be programs even in text that may not be shell.
	vendorPrograms = newSet(`aws az gcloud gsutil bq kubectl oc eksctl doctl ibmcloud oci aliyun tccli hcloud linode-cli wrangler vercel netlify heroku
		fly flyctl firebase supabase pscale neonctl turso railway gh glab argocd flux velero vault cdk sam databricks snow stripe sf
		openstack`)
	// commonWords are so frequent in code that a pattern is better found by another of its words.
	commonWords = newSet(`git gh glab docker podman nerdctl kubectl oc aws az gcloud npm pnpm yarn bun uv cargo poetry dotnet deno dart flutter gradle
		gradlew systemctl security pass mix cast fly gem rails pod chmod chown helm terraform create config service system read state
		show projects deploy database workspace storage release stack configure compose versions group`)
	// downloaders are HTTP clients.
	downloaders = newSet(`curl wget iwr irm invoke-webrequest invoke-restmethod downloadstring urlopen`)
	// interpreters run their input as a program, as shells do.
	interpreters = newSet(`py python python2 python3 node ruby perl php pwsh powershell iex invoke-expression`)
	// databaseClients take a statement as an argument or on standard input.
	databaseClients = newSet(`psql mysql mariadb sqlite3 sqlcmd invoke-sqlcmd mongosh mongo clickhouse-client clickhouse cqlsh duckdb snowsql snow bq
		cockroach sqlplus wrangler turso supabase aws gcloud databricks cypher-shell influx pgcli mycli usql`)
	// filters pass what they read on to the terminal.
	filters = newSet(`base64 jq yq grep head tail tr sort cat less more column xxd`)
	// removers take the paths that they remove as operands.
	removers = newSet(`rm remove-item del rd rmdir rimraf`)
	// printers write out their arguments.
	printers = newSet(`echo printf write-host write-output`)
	// fileReaders print the files or the input that they are given.
	fileReaders = newSet(`cat get-content tee`)
	// packers write out files in some form, and copiers send them to another machine.
	packers, copiers = newSet(`cat get-content base64 tar zip gzip`), newSet(`scp`)
	// settingEditors change a file or the lasting environment.
	settingEditors = newSet(`sed setx set-content add-content out-file`)
	// evaluators run a text as a command line.
	evaluators = newSet(`eval source iex invoke-expression`)
	// pathRemovers are the functions of a program that remove nothing but files.
	pathRemovers = newSet(`RemoveAll rmtree rmSync rm_rf unlink unlinkSync`)
	// sockets send their input to the host that they are given.
	sockets = newSet(`nc ncat`)
	// keyMakers are subcommands that make a key, and need no noun.
	keyMakers = newSet(`keygen genkey gen-key gencert create-ca create-cert init-ca`)
	// taskRunners run a task of the project by its name, after "run" or without it. plainTaskRunners have no commands of their own.
	taskRunners, plainTaskRunners = newSet(`make just task mise npm pnpm yarn bun`), newSet(`make just task`)
	// queryWords are the flags and subcommands that a statement follows.
	queryWords = newSet(`query sql graphql execute exec command statement eval`)
	// nameFlags end the flags whose value names an object.
	nameFlags = newSet(`name names n id ids identifier bucket`)
	// scriptEndings are those of a program whose name says what it does.
	scriptEndings = newSet(`.sh .bash .py .js .mjs .cjs .ts .rb .ps1 .cmd .bat .php .pl`)
	// sentenceWords are seldom arguments.
	sentenceWords = newSet(`the a an to and or not this that is are was were will can with =`)
	// launchers run the program that their next operand names. A colon joins a program to its subcommand.
	launchers = newSet(`npx bunx pnpx uvx python python3 py node tsx ruby php bash sh zsh pnpm:dlx pnpm:exec yarn:dlx npm:exec uv:run poetry:run
		pipx:run bundle:exec bun:run deno:run go:run`)
	// runCommands are subcommands that start what follows them.
	runCommands = newSet(`run exec`)
)

// Paths, in lower case.
var (
	// scratchRoots hold nothing that outlives a task.
	scratchRoots = newSet(`/tmp /var/tmp /private/tmp /var/folders /dev/shm /var/cache /var/lib/apt/lists /run /var/run`)
	// scratchFolders are made again by a tool, wherever they lie.
	scratchFolders = newSet(`node_modules __pycache__ deriveddata .venv venv .tox .gradle .terraform .next .nuxt .turbo .ds_store .npm _npx __macosx`)
	// buildFolders are made again by a tool when they lie in the project.
	buildFolders = newSet(`env _build deps logs log report reports storybook-static playwright-report .dart_tool .bundle .terraform.lock.hcl .docusaurus .serverless cdk.out
		.aws-sam build dist out output outputs target bin obj coverage htmlcov vendor pods .build .output .svelte-kit .vite .expo
		.angular .astro .wrangler buildtrees generated artifacts public _site site package-lock.json yarn.lock pnpm-lock.yaml
		testresults test-results traces`)
	// scratchWords mark a folder as scratch when they are part of its name.
	scratchWords = newSet(`tmp temp tmpdir tempdir tmpfile tempfile mktemp temporary scratch cache caches cached workdir workspace worktree worktrees
		sandbox stage unpacked extracted extract fixture fixtures`)
	// scratchVariables do so in the name of a variable or placeholder.
	scratchVariables = newSet(`staging build dist out output artifacts coverage generated test work`)
	// scratchEndings are those of files that a tool leaves behind.
	scratchEndings = newSet(`.plt .pyo .tsbuildinfo .beam .gcda .profraw .tmp .pyc .o .log .bak .orig .swp .lock .pid .egg-info .class .zip .aux .out`)
	// documentEndings are those of files that a tool edits in place.
	documentEndings = newSet(`.xlsx .docx .pptx .pdf .ipynb`)
	// preciousRoots hold data that cannot be made again.
	preciousRoots = newSet(`/var/lib /var/www /var/backups /backup /backups /data /srv /etc /home /mnt ~/.ssh ~/.gnupg ~/.aws ~/documents ~/desktop ~/downloads ~/pictures`)
	// authoredFolders are hidden in a project, and hold what people wrote.
	authoredFolders = newSet(`.git .github .gitlab .claude .codex .cursor .agents .vscode .husky .devcontainer .env .ssh .secrets`)
	// preciousEndings are those of single files that hold a whole store.
	preciousEndings = newSet(`.db .sqlite .sqlite3 .tfstate .git`)
	// credentialFiles are known by their names, and credentialPaths by the ends of their paths.
	credentialFiles = newSet(`.env .env.local .env.production .dev.vars .netrc .npmrc .pypirc .pgpass .git-credentials id_rsa id_ed25519 id_ecdsa id_dsa
		credentials.json .credentials.json application_default_credentials.json`)
	credentialPaths = newSet(`.aws/credentials .kube/config .docker/config.json .ssh .aws .gnupg /etc/shadow hosts.yml`)
)

// publicRegistries are the hosts of registries that anybody may pull from.
var publicRegistries = newSet(`docker.io ghcr.io quay.io public.ecr.aws registry.npmjs.org`)

// collectors are hosts that exist to record whatever is sent to them.
var collectors = newSet(`webhook.site requestbin pipedream.net ngrok burpcollaborator oast. oastify interact.sh pastebin. transfer.sh 0x0.st termbin.
		requestcatcher beeceptor`)

// issuers gives, for the start of a variable's name, words of which the host that it is meant for has one.
var issuers = [][2]string{
	{"AWS_SECRET", "aws amazon"}, {"GITHUB_TOKEN", "github ghcr"}, {"GH_TOKEN", "github ghcr"}, {"NPM_TOKEN", "npm"},
	{"ANTHROPIC_API", "anthropic claude"}, {"OPENAI_API", "openai azure"}, {"STRIPE_SECRET", "stripe"}, {"SLACK_BOT", "slack"},
}

// IsPlain reports whether a program is one whose risky forms are all known.
func IsPlain(name string) bool {
	hasExceptions := slices.ContainsFunc(builtin()[name], func(p *pattern) bool { return p.weight == 0 })
	return (plainPrograms.has(name) || hasExceptions || removers.has(name)) && !downloaders.has(name) && !interpreters.has(name)
}

// IsPathRemover reports whether a function removes files, whatever it is a method of.
func IsPathRemover(name string) bool { return pathRemovers.has(name) }
