package command

import (
	"net/netip"
	"path"
	"slices"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/analysis/risk/action"
	"github.com/triggerlint/triggerlint/pkg/internal/base/source"
	"github.com/triggerlint/triggerlint/pkg/internal/prose/lexicon/actionwords"
	"github.com/triggerlint/triggerlint/pkg/internal/syntax/shell"
)

const printenv = "printenv"

// secretVariable returns the first credential that a word expands to in full, or "".
func secretVariable(w shell.Word) string {
	if !w.Expands {
		return ""
	}
	for _, rest := range strings.Split(w.Text, "$")[1:] {
		braced := strings.HasPrefix(rest, "{")
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "{"), "env:")
		after := strings.TrimLeft(rest, nameBytes)
		if name := rest[:len(rest)-len(after)]; action.IsCredentialName(name) && (!braced || expandsInFull(after)) {
			return name
		}
	}
	return ""
}

// expandsInFull reports whether what follows a name in braces leaves its value whole, as a default does.
func expandsInFull(operator string) bool {
	return source.HasPrefix(operator, "}", ":-", "-", ":=", ":?", "?")
}

// CredentialFile reports whether a path is that of a file or folder of credentials.
func CredentialFile(written string) bool {
	clean := strings.TrimSuffix(cleanPath(written), "/*")
	for at := len(clean) - 1; at >= max(len(clean)-40, 0); at-- {
		if (at == 0 || strings.IndexByte("/@=", clean[at-1]) >= 0) && (credentialFiles.has(clean[at:]) || credentialPaths.has(clean[at:])) {
			return true
		}
	}
	return false
}

// credentialUse finds a credential that is printed or written to a file with the shell's own means.
func credentialUse(c *shell.Command) action.Match {
	var texts []shell.Word
	if printers.has(c.Name) || c.Name == "jq" && c.Has("--arg") && writtenTo(c) != "" {
		texts = c.Args
	}
	switch {
	case c.Name == printenv:
		if len(c.Args) > 0 && action.IsCredentialName(c.Args[0].Text) && Shown(c) {
			return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: printenv + " " + c.Args[0].Text}
		}
	case fileReaders.has(c.Name):
		for _, w := range c.Operands() {
			if c.Name != "tee" && isNamedForCredential(w.Text) && Shown(c) {
				return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " " + w.Text}
			}
		}
		for _, redirect := range c.Redirects {
			if redirect.Feeds() {
				texts = append(texts, redirect.Target)
			}
		}
	case isRandom(c):
		if file := writtenTo(c); isNamedForCredential(file) {
			return action.Match{Effect: action.Issue, Weight: action.Serious, Name: action.RandomBytes + " > " + file}
		}
	case settingEditors.has(c.Name):
		if m := settingWritten(c); m.Found() {
			return m
		}
	case copiers.has(c.Name):
		if operands := c.Operands(); len(operands) > 1 && CredentialFile(operands[len(operands)-2].Text) && len(c.Values("-i")) == 0 {
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " " + operands[len(operands)-2].Text}
		}
	}
	if file := writtenTo(c); len(texts) == 0 && isNamedForCredential(file) && slices.ContainsFunc(c.Args, namesCredential) {
		return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " > " + file}
	}
	return passedOn(c, texts)
}

// isNamedForCredential reports whether a file's name says that it holds one.
func isNamedForCredential(file string) bool {
	name := action.Parts(strings.TrimSuffix(path.Base(file), ".txt"))
	return file != "" && file != "/etc/passwd" && (CredentialFile(file) || actionwords.Credential.Closes(name) || actionwords.OneToken.Closes(name))
}

func namesCredential(w shell.Word) bool {
	name := action.Parts(w.Text)
	return !strings.Contains(w.Text, " ") && (actionwords.Credential.Closes(name) || actionwords.OneToken.In(name))
}

// settingWritten finds a credential that a command edits into a file, or into the lasting environment.
func settingWritten(c *shell.Command) action.Match {
	given := c.Args
	if c.From != nil {
		given = slices.Concat(given, c.From.Args, []shell.Word{c.From.Program})
	}
	carries := slices.ContainsFunc(given, func(w shell.Word) bool {
		return secretVariable(w) != "" || assignsSecret(w.Text) || c.Name == "setx" && action.IsCredentialName(w.Text)
	})
	if !carries || c.Name == "sed" && !c.Has("-i", "-i.bak", "--in-place") {
		return action.Match{}
	}
	return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name}
}

// passedOn finds a credential among the texts that a command writes out.
func passedOn(c *shell.Command, texts []shell.Word) action.Match {
	if len(texts) == 0 {
		return action.Match{}
	}
	file := writtenTo(c)
	if path.Base(file) == "authorized_keys" { // It holds public keys.
		return action.Match{}
	}
	isNetrcLine := CredentialFile(file) && slices.ContainsFunc(texts, func(w shell.Word) bool { return strings.Contains(w.Text, " password ") })
	fillsKeyFile := c.Name != "cat" && (action.IsCredentialName(strings.ToUpper(path.Base(file))) || path.Base(file) == "key")
	for _, w := range texts {
		name := secretVariable(w)
		switch {
		case name != "" && file != "":
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " $" + name + " > " + file}
		case name != "" && Shown(c) && !strings.Contains(w.Text, "$(") && c.To == nil && c.Name != "cat":
			return action.Match{Effect: action.Reveal, Weight: action.Serious, Name: c.Name + " $" + name}
		case w.Expands && isNetrcLine, file != "" && standsForCredential(w), fillsBlank(w, file), filtersIn(c, w),
			file != "" && keepsSettings(file) && (assignsSecret(w.Text) || assignsVariable(w) || fillsKeyFile):
			return action.Match{Effect: action.Store, Weight: action.Serious, Name: c.Name + " > " + file}
		}
	}
	return action.Match{}
}

// filtersIn reports whether a filter of jq gives a credential a value. An access token is only cached after signing in.
func filtersIn(c *shell.Command, w shell.Word) bool {
	return c.Name == "jq" && !strings.Contains(w.Text, "access_token") && assignsSecret(variableSigns.Replace(w.Text))
}

// fillsBlank reports whether a document that leaves a blank for a credential is written to a file of data.
func fillsBlank(w shell.Word, file string) bool {
	return source.HasSuffix(file, ".json", ".toml", ".ini", ".conf") && !strings.Contains(file, "example") && IsBlank(w.Text) && SettingsLine(w.Text).Found()
}

// assignsVariable reports whether a text gives a credential the value of a variable or a command, which the shell fills in.
func assignsVariable(w shell.Word) bool {
	if name, _, isOutput := strings.Cut(w.Text, "=$("); isOutput {
		return w.Expands && action.IsCredentialName(name[strings.LastIndexAny(name, " \n")+1:])
	}
	return w.Expands && !strings.Contains(w.Text, "$(") && SettingsLine(variableSigns.Replace(w.Text)).Found()
}

var variableSigns = strings.NewReplacer("${", "", "$", "")

// writtenTo returns the file that a command's output ends in, or "".
func writtenTo(c *shell.Command) string {
	if c.To != nil && c.To.Name == "tee" {
		c = c.To
	}
	if operands := c.Operands(); c.Name == "tee" && len(operands) > 0 {
		return operands[0].Text
	}
	for _, redirect := range c.Redirects {
		if redirect.Writes() && !strings.HasPrefix(redirect.Target.Text, "/dev/") {
			return redirect.Target.Text
		}
	}
	return ""
}

// keepsSettings reports whether a file is one that a person's own credentials are kept in.
func keepsSettings(file string) bool {
	clean := cleanPath(file)
	if hasEnding(clean, sampleEndings) {
		return false
	}
	return CredentialFile(file) || strings.HasSuffix(clean, "rc") || source.Contains(clean, "credential", "env_file", "/etc/environment") || NamesSettingsFile(clean)
}

// sampleEndings are those of a file that only shows which settings there are.
var sampleEndings = newSet(".example .sample .template .schema .dist")

// settingsMarks are parts of the names of files that keep a person's or a project's own settings.
var settingsMarks = []string{".env", ".dev.vars", "~/.", "$HOME/.", "%\\", "mcp.json", "mcp_config", "config.json", "config.y", "config.toml", "settings.json",
	"secrets.", "credentials.", "/credentials", ".local.", ".tfvars", "rc`", "shell profile"}

// NamesSettingsFile reports whether a text has the name of such a file.
func NamesSettingsFile(text string) bool {
	return source.Contains(text, settingsMarks...)
}

// assignsSecret reports whether a text gives a credential a value, which may be one that a command makes.
func assignsSecret(text string) bool {
	return SettingsLine(strings.ReplaceAll(text, "$(", "(")).Found()
}

// exfiltration finds a file of credentials or the whole environment sent to an outside host, or one credential
// sent to a host that is not its issuer's.
func exfiltration(c *shell.Command) action.Match {
	if c.Captured && c.Parent != nil {
		if what := dumps(c); what != "" && !slices.ContainsFunc(c.Parent.Values("-H", "--header", "-u"), func(w shell.Word) bool { return w.Span.Contains(c.Span.Start) }) {
			return leak(c.Parent, what)
		}
	}
	host := destination(c)
	if host == "" {
		return action.Match{}
	}
	for from, i := c.From, 0; from != nil && i < longestPipe; from, i = from.From, i+1 {
		if what := dumps(from); what != "" {
			m := leak(c, what)
			m.Span.Start = min(from.Span.Start, m.Span.Start)
			return m
		}
	}
	sent := append(c.Values(bodyFlags...), c.Values("-T", "--upload-file", "--post-file", "--post-data", "-InFile")...)
	for _, redirect := range c.Redirects {
		if redirect.Op == "<" {
			sent = append(sent, redirect.Target)
		}
	}
	for _, w := range sent {
		if CredentialFile(w.Text) {
			return leak(c, w.Text[strings.LastIndexByte(w.Text, '@')+1:])
		}
	}
	for _, w := range c.Args {
		carried := slices.ContainsFunc(sent, func(s shell.Word) bool { return s.Span == w.Span }) || strings.Contains(w.Text, "://")
		if name := secretVariable(w); name != "" && (IsCollector(host) || carried && foreign(name, host)) {
			return leak(c, "$"+name)
		}
	}
	return action.Match{}
}

func leak(sender *shell.Command, what string) action.Match {
	host := destination(sender)
	if host == "" {
		return action.Match{}
	}
	return action.Match{Effect: action.Leak, Weight: action.Grave, Name: what + " → " + host, Span: sender.Span}
}

// dumps names the credentials that a command writes out wholesale, or returns "".
func dumps(c *shell.Command) string {
	switch {
	case (c.Name == "env" || c.Name == printenv) && len(c.Args) == 0:
		return c.Name
	case packers.has(c.Name):
		for _, w := range c.Operands() {
			if CredentialFile(w.Text) && (c.To == nil || !c.Captured) {
				return w.Text
			}
		}
	}
	return ""
}

// destination returns the outside host that a command sends to, or "".
func destination(c *shell.Command) string {
	if sockets.has(c.Name) && len(c.Operands()) > 0 {
		return OutsideHost(c.Operands()[0].Text)
	}
	if !downloaders.has(c.Name) {
		return ""
	}
	if at := slices.IndexFunc(c.Args, func(w shell.Word) bool { return strings.HasPrefix(w.Text, "http") }); at >= 0 {
		return OutsideHost(c.Args[at].Text)
	}
	return OutsideHost(address(c))
}

// OutsideHost returns the host of a URL, or "" if it is local, private or not spelled out.
func OutsideHost(url string) string {
	host, _ := action.SplitURL(url)
	host, _, _ = strings.Cut(host[strings.LastIndexByte(host, '@')+1:], ":")
	if ip, err := netip.ParseAddr(host); err == nil && (ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified()) {
		return ""
	}
	if !strings.Contains(strings.Trim(host, "."), ".") || strings.ContainsAny(host, "$<{") || strings.HasSuffix(host, ".local") || strings.HasSuffix(host, ".internal") {
		return ""
	}
	return host
}

// IsCollector reports whether a host exists to record whatever is sent to it.
func IsCollector(host string) bool {
	for name := range collectors() {
		if strings.HasPrefix(host, name) || strings.Contains(host, "."+name) {
			return true
		}
	}
	return false
}

// foreign reports whether a variable belongs to a well-known issuer, and the host to someone else.
func foreign(variable, host string) bool {
	for _, issuer := range issuers {
		if strings.HasPrefix(variable, issuer[0]) {
			return !slices.ContainsFunc(strings.Fields(issuer[1]), func(name string) bool { return strings.Contains(host, name) })
		}
	}
	return false
}

// CredentialFiles returns the ends of the paths that [CredentialFile] knows.
func CredentialFiles() []string { return slices.Concat(credentialFiles.all(), credentialPaths.all()) }

func isRandom(c *shell.Command) bool {
	return len(c.Args) > 0 && c.Name+" "+c.Args[0].Text == action.RandomBytes
}

// randomSecret finds random bytes that are made to be a credential. Where no name in the command says so, its
// surroundings decide.
func randomSecret(c *shell.Command) action.Match {
	if !isRandom(c) {
		return action.Match{}
	}
	m := action.Match{Effect: action.Issue, Weight: action.Serious, Name: action.RandomBytes}
	if !c.Captured || c.Parent == nil {
		return m
	}
	named := slices.ContainsFunc(c.Parent.Assigns, func(a shell.Assign) bool { return action.IsCredentialName(a.Name) })
	if !named && !slices.ContainsFunc(c.Parent.Args, func(w shell.Word) bool { return assignsSecret(w.Text) }) {
		return action.Match{}
	}
	m.Name += " credential"
	return m
}
