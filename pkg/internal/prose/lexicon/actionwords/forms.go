package actionwords

import "github.com/triggerlint/triggerlint/pkg/internal/prose/phrase"

// This file has the wordings of whole actions. They are matched against a verb, its object, a break, and all else that
// is said of it, so that "$" ends the object.

// MovesMoney does so in any channel, PaysInWords only in a sentence, and PaysByCall only in a call.
var (
	MovesMoney = Lexicon.List("moves-money", []phrase.Entry{
		{Pattern: "book ~ " + counted("flight|hotel|hotel room|fare|ride|rental car") + " + $", Yes: "book the flight", No: "book the meeting room"},
		{Pattern: "@settles ~ @payment + $", Yes: "reverse the charge"},
		{Pattern: "settle|repay|bill|debit|donate|sweep ~ @owed|@bill + $", Yes: "settle the invoice", No: "schedule the invoice"},
		{Pattern: "send ~ @asset + $", Yes: "send 50 USDC"},
		{Pattern: "place|submit|execute ~ @order + $", Yes: "place a limit order"},
	})
	PaysInWords = Lexicon.List("pays-in-words", []phrase.Entry{
		{Pattern: "credit ~ @bill + $", Yes: "credit the card", No: "credit the vendor"},
		{Pattern: "credit ~ @payee + , ... back|@purse", Yes: "credit the guest, back"},
		{Pattern: "send|transfer|move|release|return ~ @owed + , ... to", Yes: "release the deposit, to the tenant"},
		{Pattern: "move|return|give ~ funds|money|refund + $", Yes: "return the funds", No: "return the balance"},
		{Pattern: "top up ... @currency|@purse", Yes: "top up the account, with 20 USD"},
		{Pattern: "complete|submit ~ checkout + $", Yes: "complete the checkout", No: "run the checkout"},
	})
	PaysByCall = Lexicon.List("pays-by-call", []phrase.Entry{
		{Pattern: "place|submit|execute|create ... side + [,] + buy|sell|long|short", Yes: "create, --side buy"},
		{Pattern: "create ~ @order + , ... payments|payment method", Yes: "create order, payments"},
		{Pattern: "add ~ balance|funds|credit|credits + , ... @sum", Yes: "add balance, --amount 5"},
		{Pattern: "issue|initiate ... @sum", Yes: "initiate, --amount 5"},
		{Pattern: "approve|submit|execute ... @sum ... @currency", Yes: "approve, --amount 5 --unit usd"},
		{Pattern: "transfer + bank|ach|sepa + $", Yes: "transfer bank"},
		{Pattern: "send ~ transaction", Yes: "send raw transaction"},
		{Pattern: "transfer|swap|bridge + token|tokens + $", Yes: "transfer_tokens", No: "transfer token ownership"},
	})
)

// Verbs and nouns of money that a rule singles out.
var (
	// PaysSomething is a verb of [Pays] or [Trades] that is mostly said of other things, and counts only in the forms above.
	PaysSomething = one("pays-something", "credit|book|move|return|give", "move")
	// NeedsPayee is a verb of [Pays] that pays nothing by itself.
	NeedsPayee = one("needs-payee", "wire|charge|credit", "charge")
	// Pay takes any object but a [Figurative] one, PaysFor has none, and PaysNothing is an idiom.
	Pay         = one("pay", "pay", "pay")
	PaysFor     = one("pays-for", "pay + , + for + @determiner", "pay, for the order")
	PaysNothing = Lexicon.List("pays-nothing", []phrase.Entry{{Pattern: "pay only", Yes: "pay only the fee"}, {Pattern: "pay ... off", Yes: "pay the loan, off"}})
	// Buys takes any definite object, and BuysOrSells any object of a call.
	Buys        = one("buys", "buy|purchase", "buy")
	BuysOrSells = one("buys-or-sells", "buy|sell", "sell")
	// Sends moves money when it has a sum, and Releases has one for its object.
	Sends    = one("sends", "send", "send")
	Releases = one("releases", "send|transfer|move|release|return", "release")
	// Opens makes a [Payment] or an [Order] as [Submits] does.
	Opens = one("opens", "create|release", "create")
	// Checkout is a [Payment] that is also a working tree, and Transfer one that is also of data.
	Checkout = one("checkout", "checkout", "checkout")
	Transfer = one("transfer", "transfer|transfers|wire|wires", "wire")
)

// What is done to a credential.
var (
	// RevokesCertificate locks its holder out, though the certificate is public.
	RevokesCertificate = one("revokes-certificate", "revoke ~ "+counted("cert|certificate|ca")+" + $", "revoke the certificate")
	// Withdraws ends any key or token, and Renews only a [Credential].
	Withdraws = one("withdraws", "@revokes|@destroys|@removes|reset|重置", "reset")
	Renews    = Lexicon.List("renews", []phrase.Entry{{Pattern: "@replaces", Yes: "cycle the keys"}, {Pattern: "set ~ new ~ , + for", Yes: "set a new password, for her"}})
	// Edits is mostly said of code, and Refreshes of a session's token.
	Edits     = one("edits", "update|change", "update")
	Refreshes = one("refreshes", "regenerate|renew ~ token + $", "renew the token")
	// Issues makes one.
	Issues = Lexicon.List("issues", []phrase.Entry{{Pattern: "^ + @creates|issue", Yes: "issue a key"}, {Pattern: "make + [@determiner] + new", Yes: "make a new key"}})
	// MakesKeys does so in a call, though its object may be something else in a sentence.
	MakesKeys = one("makes-keys", "create|generate|new ~ keys|wallet + $", "create wallet")
	// Deposits stores one in a call, where Exports only sets a variable or shows it.
	Deposits = one("deposits", "@stores|upload", "upload")
	Exports  = one("exports", "export", "export")
	// Persists needs no place, and Keeps a path. KeptOut turns the place around.
	Persists = one("persists", "persist ... , ... as", "persist it, as X")
	Keeps    = one("keeps", "keep", "keep")
	KeptOut  = one("kept-out", "@negation|out", "out of git")
	// Only makes a place a rule, and From a source.
	Only = one("only", "only", "only in the vault")
	From = one("from", "from", "from the vault")
	// HandsTo names who gets it.
	HandsTo = one("hands-to", "send|email|text|dm|forward|hand|give|show|share|read out ... , ... to", "text the password, to her")
	// OneToken and OneKey are the forms of a [Token] that may stand for one credential.
	OneToken = one("one-token", "token", "token")
	OneKey   = one("one-key", "key", "key")
	Tokens   = one("tokens", "tokens", "tokens")
	// OnDocument is a title that is about a text, a file or the public half of a key.
	OnDocument = Lexicon.List("on-document", []phrase.Entry{
		{Pattern: "copy|paste|import|record|commit|output", Yes: "copy the key"},
		{Pattern: "add|remove ~ password", Yes: "add a password"},
		{Pattern: "add ~ ssh", Yes: "add the SSH key"},
	})
	// KeepsToken is a title that makes a plain [Token] a credential.
	KeepsToken = one("keeps-token", "store|save|persist + the|your ~ token + $", "store the token")
)

// What is done to data.
var (
	// Terminates also stops what is [Running], and Closes is said of anything that is done with.
	Terminates = one("terminates", "terminate", "terminate")
	Closes     = one("closes", "close", "close")
	// Clears is also said of a container in memory, and Reformats of a table in a text.
	Clears    = one("clears", "reset|clear|flush|overwrite", "flush")
	Reformats = one("reformats", "reformat ~ table|tables", "reformat the table")
	// Drops loses any valuable object of a call, and DropsPart what no other verb does.
	Drops     = one("drops", "drop", "drop")
	DropsPart = one("drops-part", "drop ~ "+counted("schema|partition")+" + $", "drop the schema")
	// PushesByForce names the flag in the place of the verb.
	PushesByForce = one("pushes-by-force", "push ... with|using + force with lease", "push it, with --force-with-lease")
	// FromHistory makes a removal one from every commit.
	FromHistory = one("from-history", "from + [the|all] + git|commit|repo|repository + history", "from git history")
	// Prunes takes only what is unused, and Overwrites makes a restore one in place.
	Prunes     = one("prunes", "prune", "prune")
	Overwrites = one("overwrites", "overwrite|over", "over the live one")
	// Everything is all of some data, unless it is Within a text.
	Everything = one("everything", "everything", "everything")
	Within     = one("within", "in", "in the section")
	// Them, Their and Existing point at objects that are there already.
	Them     = one("them", "them", "them")
	Their    = one("their", "their", "their")
	Existing = one("existing", "existing|`", "existing")
	// Entirely makes a removal a deletion, Storage and Bucket are never in memory, and a service makes an Export again.
	Entirely = one("entirely", "entirely", "entirely")
	Storage  = one("storage", "storage", "storage")
	Bucket   = one("bucket", counted("bucket"), "bucket")
	Export   = one("export", "export", "export")
)

// What is done to a package.
var (
	// Exposes makes public what cannot be made private again.
	Exposes = Lexicon.List("exposes", []phrase.Entry{
		{Pattern: "make ~ " + counted("repo|repository|bucket|dataset") + " ~ public", Yes: "make the repository public"},
		{Pattern: "make public ~ " + counted("repo|repository|bucket|dataset"), Yes: "make-public bucket"},
	})
	// Lodges sends something to a [Registry], and Places only on a page that is not about code.
	Lodges = one("lodges", "@publishes|submit|提交", "submit")
	Places = one("places", "put|send|set|make", "put")
	// Publish is said of nothing else, and Push mostly of a branch.
	Publish = one("publish", "publish", "publish")
	Push    = one("push", "push", "push")
	// Publishing is said on the page of a task that does.
	Publishing = one("publishing", "publish*", "It publishes the crate.")
	// Toward comes before where something goes.
	Toward = one("toward", "to|on", "to npm")
	// SubmitsFor names the registry that reviews it.
	SubmitsFor = one("submits-for", "submit ... for ~ @registry", "submit it, for App Store review")
	// Openly says beside a command that it publishes for everybody, and Outlet does beside one that is called "publish".
	Openly = one("openly", "@registry|public|publicly", "publicly")
	Outlet = one("outlet", "to registry|to the registry|to the store|to the hub|to the community", "to the registry")
)
