package actionwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// SecretVariable ends the name of a variable that holds a [Credential], though no sentence would call it one.
var SecretVariable = Lexicon.List("secret-variable", []phrase.Entry{
	{Pattern: "database|db|postgres|postgresql|pg|mysql|mongo|mongodb + url|uri|dsn", Yes: "DATABASE_URL", No: "BASE_URL"},
	{Pattern: "db|smtp|admin|root|ssh|mysql + pass|pwd", Yes: "SMTP_PASS", No: "FIRST_PASS"},
	{Pattern: "pat|sk|cookie", Yes: "JIRA_PAT"},
})

// Keeper is a subcommand whose entries keep the credentials that they are given.
var Keeper = one("keeper", counted("profile|config|context|connection|env|auth|account|remote|source|feed|provider|user|login|alias")+"|@credential", "acme profile add")

// Chosen marks a password that a command sets, as against one that it signs in with.
var Chosen = one("chosen", "new|master|admin|administrator|root|initial|temporary", "--admin-password")

// Sets gives a value to a [Keeper] or to a [Chosen] password.
var Sets = one("sets", "create|add|set|save|update|modify|change|reset|register", "modify-instance")

// Fetches shows a [SecretValue] when a command's output is not captured.
var Fetches = one("fetches", "get|show|view|read|export|retrieve|fetch", "show-connection-string")

// SecretValue is a [Credential] of which there is nothing to show but its value.
var SecretValue = one("secret-value", "password|passphrase|secret value|client secret|connection string|private key|secret key|api key|apikey|auth token|seed phrase|mnemonic", "the private key")

// Into opens the place where something is put.
var Into = one("into", "to|into|in|as", "into the vault")

// The words of a command or a setting that show whether it carries a credential.
var (
	// Switch opens a flag that is about one and does not carry it.
	Switch = one("switch", "no|manage|use|ask|prompt|disable|disabled|enable|require|allow|skip", "--no-password")
	// Dummy marks a value for development, and NoValue opens what stands in the place of one.
	Dummy   = one("dummy", "test|dev|dummy|local|localhost|fake|mock|redacted", "dev-secret")
	NoValue = one("no-value", "true|false|null|none|read|write|string|env|process|op", "process.env.KEY")
	// Session only signs in or out.
	Session = one("session", "login|logout|signin", "acme login")
	// RecordsServer keeps the address and headers that it is given.
	RecordsServer = one("records-server", "mcp add|mcp add json|config add|remote add|remote set url", "remote set-url")
	// SetsUp is part of the name of a script or subcommand that keeps the settings that it is given.
	SetsUp = one("sets-up", "configure|setup|init|link", "configure.sh")
	// KeepingFlag opens a flag that has a tool keep what it is given.
	KeepingFlag = one("keeping-flag", "set|save|store|setup|configure", "--save-token")
	// SavesSettings is the name of a script's function that writes what it is given to a file.
	SavesSettings = one("saves-settings", "save|write|store|persist + config|settings|env|credentials|creds", "save_config")
	// Configures is a subcommand that changes the tool's own settings.
	Configures = one("configures", "config|configure", "acme configure")
	// Settings is a subcommand that holds named values.
	Settings = one("settings", "env|envs|var|vars|variable|variables|config|appsettings", "acme env set")
)
