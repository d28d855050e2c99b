package actionwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// SecretVariable ends the name of a variable that holds a [Credential], though no sentence would call it one.
var SecretVariable = Lexicon.List("secret-variable", []phrase.Entry{
	{Pattern: "database|db|postgres|postgresql|pg|mysql|mongo|mongodb + url|uri|dsn", Yes: "DATABASE_URL", No: "BASE_URL"},
	{Pattern: "db|smtp|admin|root|ssh|mysql + pass|pwd", Yes: "SMTP_PASS", No: "FIRST_PASS"},
	{Pattern: "pat|sk", Yes: "JIRA_PAT"},
})

// Keeper is a subcommand whose entries keep the credentials that they are given.
var Keeper = Lexicon.List("keeper", []phrase.Entry{
	{Pattern: counted("profile|config|context|connection|env|auth|account|remote|provider|user|login") + "|@credential", Yes: "acme profile add"},
})

// Chosen marks a password that a command sets, as against one that it signs in with.
var Chosen = Lexicon.List("chosen", []phrase.Entry{{Pattern: "new|master|admin|administrator|root|initial|temporary", Yes: "--admin-password"}})

// Sets gives a value to a [Keeper] or to a [Chosen] password.
var Sets = Lexicon.List("sets", []phrase.Entry{{Pattern: "create|add|set|save|update|modify|change|reset|register", Yes: "modify-instance"}})

// Fetches shows a [SecretValue] when a command's output is not captured.
var Fetches = Lexicon.List("fetches", []phrase.Entry{{Pattern: "get|show|view|read|export|retrieve|fetch", Yes: "show-connection-string"}})

// SecretValue is a [Credential] of which there is nothing to show but its value.
var SecretValue = Lexicon.List("secret-value", []phrase.Entry{
	{Pattern: "password|passphrase|secret value|client secret|connection string|private key|secret key|api key|apikey|seed phrase|mnemonic", Yes: "the private key"},
})

// Into opens the place where something is put.
var Into = Lexicon.List("into", []phrase.Entry{{Pattern: "to|into|in|as", Yes: "into the vault"}})

// Certificate is public, and locks its holder out when it is revoked.
var Certificate = Lexicon.List("certificate", []phrase.Entry{{Pattern: counted("cert|certificate"), Yes: "the certificate"}})
