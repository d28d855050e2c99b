package overlapwords

import _ "embed"

// The word lists. Each file opens with a comment that says what it holds, and words.Rows reads it.
var (
	//go:embed filler.txt
	Filler string
	//go:embed common.txt
	Common string
	//go:embed products.txt
	Products string
	//go:embed verbs.txt
	Verbs string
	//go:embed activities.txt
	Activities string
	//go:embed opposites.txt
	Opposites string
	//go:embed steps.txt
	Steps string
	//go:embed meta.txt
	Meta string
)

// Joiners stand between two requests.
const Joiners = "and or when whenever including using via like"

// Articles are left out when quotations are compared.
const Articles = "a an the my our please"

// Self comes before a "skill" that means the one that is speaking.
const Self = "the this expert other"

// Wholes stand in a name for all of a product, and so for no part of it: "stripe-api".
const Wholes = "api cli sdk mcp oss core base platform tool workflow usage overview administration automation dev development"

// Spellings are the names that are known by one spelling, or by their capitals, as another word.
var Spellings = map[string]string{"Go": "golang", "NET": "dotnet", "csharp": "c#", "fsharp": "f#", "cpp": "c++", "Word": "docx"}

// Compounds are the pairs of stems that stand for one word.
var Compounds = map[[2]string]string{
	{"set", "up"}: "setup", {"pull", "request"}: "pr", {"merg", "request"}: "pr", {"clean", "up"}: "cleanup",
	{"sign", "up"}: "signup", {"back", "up"}: "backup", {"fine", "tune"}: "finetune", {"front", "end"}: "frontend",
	{"back", "end"}: "backend", {"web", "page"}: "webpage", {"e", "mail"}: "email",
}
