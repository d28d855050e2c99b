package secret

import (
	"slices"
	"strings"
)

// A password has no form of its own, so it is found by what stands before it. The text may be a file's, or output in
// which quotes and line breaks are escaped.

// span is a range of bytes.
type span = [2]int

// Passwords returns the passwords, and the tokens of no known issuer, that a text gives in URLs, on command lines
// and in settings. Variables and placeholders are not among them.
func Passwords(text string) (found []span) {
	for _, anchor := range anchors {
		for at := 0; ; at++ {
			next := strings.IndexByte(text[at:], anchor.sign)
			if next < 0 {
				break
			}
			at += next
			if value, ok := anchor.read(text, at); ok && !isStandIn(text[value[0]:value[1]]) {
				found = append(found, value)
			}
			for at+1 < len(text) && text[at+1] == anchor.sign {
				at++
			}
		}
	}
	return found
}

// anchors are signs that are quick to search for, each with the reader of the password that it may announce.
var anchors = []struct {
	sign byte
	read func(text string, at int) (span, bool)
}{{':', afterColon}, {'=', afterEquals}, {'-', afterFlag}, {'\'', inSQL}, {'@', inLogin}, {'_', afterUnderscore}, {'|', beforePipe}}

var (
	passwordNames = []string{"password", "passwd", "passphrase", "pass", "pwd", "_pw", "--pw"}
	// tokenNames often introduce the name of a secret, so their value counts only if it looks drawn at random.
	tokenNames = []string{"token", "secret", "apikey", "api_key", "api-key", "access_key", "access-key", "secret_key", "secret-key", "authorization", "cookie", "credentials", "?key", "&key", "?sig", "&sig"}
)

// endings marks the last two letters of the names, which rules out nearly every other word.
var endings = func() (table [1 << 10]bool) {
	for _, name := range slices.Concat(passwordNames, tokenNames) {
		table[ending(name)] = true
	}
	return table
}()

func ending(name string) int { return int(name[len(name)-2]%32)<<5 | int(name[len(name)-1]%32) }

func endsWithAny(text string, names []string) bool {
	for _, name := range names {
		if at := len(text) - len(name); at >= 0 && text[at]|0x20 == name[0]|0x20 && strings.EqualFold(text[at:], name) {
			return true
		}
	}
	return false
}

// namesPassword reports whether a text ends with a name such as PGPASSWORD or db-pass, but not with "bypass".
func namesPassword(text string) bool {
	return endsWithAny(text, passwordNames) && !endsWithAny(text, []string{"bypass", "compass", "askpass"})
}

// valueOf reads the value that follows a name. Unless the syntax makes it certain, it must look drawn at random.
func valueOf(name, text string, at int, certain bool) (span, bool) {
	if len(name) < 2 || !endings[ending(name)] {
		return span{}, false
	}
	isPassword := namesPassword(name)
	if !isPassword && !endsWithAny(name, tokenNames) {
		return span{}, false
	}
	value, ok := wordAt(text, at)
	for _, scheme := range []string{"Bearer", "Basic", "token"} {
		if ok && strings.HasPrefix(text[value[0]:], scheme+" ") {
			value, ok = wordAt(text, value[0]+len(scheme))
		}
	}
	isCode := ok && value[1] < len(text) && strings.IndexByte("([", text[value[1]]) >= 0
	return value, ok && !isCode && (isPassword && certain || slices.ContainsFunc(pieces(text[value[0]:value[1]]), isDistinctive))
}

// afterColon reads scheme://user:password@host, openssl's pass:password, a header, and a key of YAML or JSON.
func afterColon(text string, at int) (span, bool) {
	if strings.HasPrefix(text[at:], "://") {
		if strings.Contains(before(text, at, "\n|;&`"), "mc alias set ") {
			return operand(text, at, 3)
		}
		return inURL(text, at+len("://"))
	}
	if strings.HasSuffix(text[:at], " /user") { // As in net use.
		return operand(text, at, 2)
	}
	name := text[:at]
	for n := at - 1; n >= 0 && (name[n] == '"' || name[n] == '\'' || name[n] == '\\'); n-- {
		name = name[:n]
	}
	isOpenSSL := strings.HasSuffix(text[:at], " pass") && !strings.HasPrefix(text[at:], ": ")
	return valueOf(name, text, at+1, isOpenSSL || endsWithAny(name, passwordNames[:2]) && isWholeValue(text, at+1))
}

// isWholeValue reports whether one word or string is all that follows a key, so that it opens no sentence or code.
func isWholeValue(text string, at int) bool {
	value, ok := wordAt(text, at)
	isType := slices.Contains([]string{"str", "string", "String"}, text[value[0]:value[1]])
	return ok && !isType && (value[1] == len(text) || strings.IndexByte("\n\\`\"'", text[value[1]]) >= 0)
}

func inURL(text string, at int) (span, bool) {
	rest := text[at:endOfWord(text, at, "")]
	colon := strings.IndexAny(rest, ":/?#")
	if colon < 0 || rest[colon] != ':' { // A token may stand in the place of the user.
		user, _, found := strings.Cut(rest, "@")
		return span{at, at + len(user)}, found && (colon < 0 || len(user) < colon) && len(user) >= shortest && looksDrawn(user)
	}
	start, rest := at+colon+1, rest[colon+1:]
	afterPort := strings.TrimLeft(rest, "0123456789")
	if afterPort == "" || afterPort[0] == '/' {
		return span{}, false
	}
	host := strings.LastIndexByte(strings.ReplaceAll(rest, "/@", "//"), '@')
	if strings.HasPrefix(text[start+len(rest):], "…") && (host < 0 || !strings.ContainsAny(rest[host:], ".:")) {
		host = len(rest) // The quotation was cut short before the host.
	}
	return span{start, start + host}, host > 0
}

// afterEquals reads NAME=value and --name=value, and a program's name = "value".
func afterEquals(text string, at int) (span, bool) {
	name, rest := strings.TrimRight(text[:at], " "), strings.TrimLeft(text[at+1:], " ")
	if strings.HasSuffix(name, "auth") {
		if value, ok := secondOfPair(text, len(text)-len(rest)); ok {
			return value, true
		}
	}
	spaced := len(name)+1+len(rest) < len(text)
	if spaced && !strings.ContainsAny(rest[:min(len(rest), 2)], `"'`) { // It is not quoted.
		return span{}, false
	}
	if strings.HasSuffix(name, "--user") {
		return afterUser(text, at+1)
	}
	return valueOf(name, text, at+1, true)
}

// secondOfPair reads the password in ("user", "password"), which may be given to a class such as HTTPBasicAuth.
func secondOfPair(text string, at int) (span, bool) {
	for at < len(text) && (isAlphanumeric(text[at]) || text[at] == '.') {
		at++
	}
	pair := text[at:min(at+longestCommand, len(text))]
	comma := strings.IndexAny(pair, ",)\n")
	if !strings.HasPrefix(pair, "(") || comma < 0 || pair[comma] != ',' || strings.IndexAny(strings.TrimLeft(pair[comma+1:], ` \`), `"'`) != 0 {
		return span{}, false
	}
	return wordAt(text, at+comma+1)
}

// shortFlags lists the programs for which a flag of no telling name takes a password.
var shortFlags = map[string][]string{
	"-p":     {"sshpass", " login ", "mongo", "7z ", "cqlsh", "-keychain "},
	"-P":     {"sqlcmd", "zip ", "ipmitool"},
	"-a":     {"redis-cli"},
	"-w":     {"ldap", "add-generic-password"},
	"-k":     {"openssl"},
	"-b":     {"secret set"},
	"--body": {"secret set"},
}

// trailingFlags say that a password came earlier on the line, after some text.
var trailingFlags = map[string]string{"--password-stdin": "echo ", "--with-token": "echo ", "-S": "echo ", "-AsPlainText": "SecureString "}

// afterFlag reads the value of --password and its like, curl's -u user:password, and mysql's -ppassword.
func afterFlag(text string, at int) (span, bool) {
	if strings.HasPrefix(text[at:], "-cli ") && strings.HasSuffix(text[:at], "redis") {
		command, _, found := strings.Cut(text[at:min(len(text), at+longestCommand)], " AUTH ")
		value, ok := wordAt(text, min(at+len(command)+len(" AUTH "), len(text)))
		return value, found && ok && !strings.ContainsAny(command, "\n`\"")
	}
	if at == 0 || at+2 >= len(text) || text[at+1] == ' ' || text[at-1] != ' ' && text[at-1] != '`' {
		return span{}, false
	}
	end := endOfWord(text, at, "=")
	flag := text[at:end]
	runs := func(programs ...string) bool {
		command := before(text, at, "\n|;&`")
		return slices.ContainsFunc(programs, func(program string) bool { return strings.Contains(command, program) })
	}
	switch {
	case trailingFlags[flag] != "" && (flag != "-S" || runs("sudo")):
		_, rest, found := strings.Cut(before(text, at, "\n;&`"), trailingFlags[flag])
		value, ok := wordAt(text, at-len(strings.TrimPrefix(strings.TrimPrefix(rest, "-n "), "-String ")))
		return value, found && ok
	case strings.HasPrefix(flag, "-u") && strings.Contains(flag, ":") && runs("curl"):
		return afterUser(text, at+2)
	case strings.HasPrefix(flag, "-p") && text[at+2] != ' ' && runs("mysql", "mariadb", "sshpass", "7z "):
		return wordAt(text, at+2)
	case !strings.HasPrefix(text[end:], " "):
		return span{}, false
	case (flag == "--user" || flag == "--proxy-user" || flag[1] != '-' && strings.HasSuffix(flag, "u")) && runs("curl"):
		return afterUser(text, end)
	case flag == "--auth", flag == "-a" && runs("http ", "https ", "xh "), flag == "-u" && runs("lftp"), flag == "-U" && runs("smbclient", "rpcclient"):
		return afterUser(text, end)
	case strings.Contains(flag, "b") && runs("htpasswd"):
		if strings.Contains(flag, "n") { // It prints the entry, and takes no file.
			return operand(text, end, 2)
		}
		return operand(text, end, 3)
	case shortFlags[flag] != nil && runs(shortFlags[flag]...):
		return wordAt(text, end)
	case strings.EqualFold(flag, "-p") && runs(" -u ", " -U ", " --user"):
		value, ok := wordAt(text, end)
		written := text[value[0]:value[1]]
		isTyped := len(written) > len("warning") && !strings.ContainsAny(written, ":/") && !runs("mysql", "mariadb", "compose")
		return value, ok && (isTyped || slices.ContainsFunc(pieces(written), looksDrawn))
	}
	return valueOf(flag, text, end, len(flag) > len("-pass") || flag == "--pw")
}

// afterUnderscore reads the operand that follows a name in "setx DB_PASSWORD value" or "config set api_token value", and
// the password of rabbitmqctl's user.
func afterUnderscore(text string, at int) (span, bool) {
	const longestName = 24
	end := at + 1
	for end < min(len(text), at+longestName) && isAlphanumeric(text[end]) {
		end++
	}
	if !strings.HasPrefix(text[end:], " ") {
		return span{}, false
	}
	name := text[:end]
	if strings.HasSuffix(name, "ctl add_user") || strings.HasSuffix(name, "ctl change_password") {
		return operand(text, end, 2)
	}
	value, ok := valueOf(name, text, end, true)
	if !ok {
		return span{}, false
	}
	lead := strings.TrimSuffix(name, before(text, end, " "))
	return value, endsWithAny(lead, []string{"setx ", "setenv ", "config set ", "configure set ", "set -x ", "set -gx ", "set -Ux "})
}

// beforePipe reads echo user:password | chpasswd.
func beforePipe(text string, at int) (span, bool) {
	if !strings.HasPrefix(strings.TrimPrefix(strings.TrimLeft(text[at+1:], " "), "sudo "), "chpasswd") {
		return span{}, false
	}
	_, rest, found := strings.Cut(before(text, at, "\n;&`"), "echo ")
	value, ok := afterUser(text, at-len(rest))
	return value, found && ok
}

const longestCommand = 200

// before returns the text that leads up to an offset, since the last of some signs.
func before(text string, at int, signs string) string {
	text = text[max(at-longestCommand, 0):at]
	return text[strings.LastIndexAny(text, signs)+1:]
}

// operand reads the nth word after an offset.
func operand(text string, at, n int) (span, bool) {
	value, ok := wordAt(text, at)
	if ok && n > 1 {
		return operand(text, value[1], n-1)
	}
	return value, ok
}

// inLogin reads sqlplus user/password@database, and the user:password@tcp(host) of Go's MySQL driver.
func inLogin(text string, at int) (span, bool) {
	command := before(text, at, "\n|;&`")
	if strings.HasPrefix(text[at:], "@tcp(") {
		_, password, found := strings.Cut(before(text, at, " \n\"'`"), ":")
		return span{at - len(password), at}, found && !strings.HasPrefix(password, "//") && password != "%s"
	}
	_, password, found := strings.Cut(command[strings.LastIndexByte(command, ' ')+1:], "/")
	return span{at - len(password), at}, found && strings.Contains(command, "sqlplus ")
}

// afterUser reads the password in user:password, which some programs write with a comma or a per cent sign.
func afterUser(text string, at int) (span, bool) {
	value, ok := wordAt(text, at)
	colon := strings.IndexAny(text[value[0]:value[1]], ":,%")
	if user := text[value[0] : value[0]+max(colon, 0)]; ok && colon == value[1]-value[0]-1 && slices.ContainsFunc(pieces(user), isDistinctive) {
		return span{value[0], value[1] - 1}, true // A key stands in the place of the user.
	}
	return span{value[0] + colon + 1, value[1]}, ok && colon >= 0
}

// inSQL reads PASSWORD 'password' and IDENTIFIED BY 'password'.
func inSQL(text string, at int) (span, bool) {
	if before, spaced := strings.CutSuffix(text[:at], " "); !spaced || !endsWithAny(before, []string{" password", " identified by"}) {
		return span{}, false
	}
	return wordAt(text, at)
}

// wordAt reads the shell word that follows an offset, without its quotes.
func wordAt(text string, at int) (span, bool) {
	at = len(text) - len(strings.TrimLeft(text[at:], " "))
	rest := strings.TrimLeft(text[at:], `\`)
	if rest == "" || rest[0] != '"' && rest[0] != '\'' {
		end := endOfWord(text, at, ";&|()[]")
		end = at + len(strings.TrimRight(text[at:end], ",."))
		return span{at, end}, end > at && text[at] != '-'
	}
	start := len(text) - len(rest) + 1
	end := endOfWord(text, start, "")
	if end == start || strings.IndexByte(",:]}", text[start]) >= 0 { // The quote ends a string of JSON.
		return span{}, false
	}
	for end < len(text) && strings.IndexByte(" <>", text[end]) >= 0 {
		end = endOfWord(text, end+1, "")
	}
	return span{start, end}, true
}

// endOfWord returns where a word ends: at a space, a quote, an escaped line break, one of some signs, or at
// punctuation beyond the alphabets, such as an ellipsis.
func endOfWord(text string, at int, signs string) int {
	const firstByteOfPunctuation = 0xE2
	for ; at < len(text); at++ {
		b, next := text[at], text[at+1:]
		if isAlphanumeric(b) {
			continue
		}
		escapesEnd := b == '\\' && (next == "" || strings.IndexByte("nrt\"< \n", next[0]) >= 0) || b == '%' && strings.HasPrefix(next, "0A")
		if b <= ' ' || b >= firstByteOfPunctuation || escapesEnd || strings.IndexByte("\"'`<>", b) >= 0 || strings.IndexByte(signs, b) >= 0 {
			break
		}
		if b == '\\' && next[0] == '\\' {
			at++
		}
	}
	return at
}

// standInWords make up the name of a password, follow the name of a flag in a sentence, or switch something on or off.
var standInWords = strings.Fields("your my the db user access here example password pass passwd pwd secret token changeme redacted " +
	"a and are argument false flag for in is no none null of on option or to true with yes")

// swapsLetters reports whether a word has a digit between small letters, as a typed password may and few variables do.
func swapsLetters(word string) bool {
	isSmall := func(b byte) bool { return b >= 'a' && b <= 'z' }
	for i := 2; i+1 < len(word) && !strings.ContainsAny(word, "{(/"); i++ {
		if strings.IndexByte(digits, word[i]) >= 0 && isSmall(word[i-1]) && isSmall(word[i+1]) {
			return true
		}
	}
	return false
}

// isStandIn reports whether a value is a variable, a template's blank, or a name such as your-password.
func isStandIn(value string) bool {
	lower := strings.ToLower(value)
	isVariable := strings.HasPrefix(lower, "$") && !swapsLetters(value) || strings.HasPrefix(lower, "{") || strings.HasPrefix(lower, "%") && strings.HasSuffix(lower, "%")
	words := strings.FieldsFunc(lower, func(r rune) bool { return r == '_' || r == '-' })
	return isVariable || strings.Trim(lower, "*.x") == "" || !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(standInWords, word) })
}
