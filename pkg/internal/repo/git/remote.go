package git

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
)

// Remote is the repository that a [Mirror] fetches from.
type Remote struct {
	// URL is "" when there is none.
	URL string
	// Token is sent only with requests for addresses under Server.
	Token, Server string
}

var errNoRemote = message.Fixed("the checkout has no remote to fetch from", "该检出没有可供获取的远程仓库")

// Origin returns the address of the remote named origin, or "".
func (r *Repo) Origin() string {
	url, _, _ := r.lookup("config", "--get", "remote.origin.url") // What is wrong with the repository shows in the next call.
	return url
}

// fetch brings refspecs or objects into a temporary repository.
func (remote Remote) fetch(into *Repo, wants []string, options ...string) error {
	if remote.URL == "" {
		return errNoRemote.Err()
	}
	settings := []string{
		"remote.triggerlint.url", remote.URL, "gc.auto", "0", "maintenance.auto", "false",
		"core.alternateRefsPrefixes", "refs/none/", // The checkout's refs may lack history or files.
		"http.lowSpeedLimit", "1", "http.lowSpeedTime", "60",
	}
	if remote.Token != "" && strings.HasPrefix(remote.Server, "http") && strings.HasPrefix(remote.URL, remote.Server+"/") {
		header := "AUTHORIZATION: basic " + base64.StdEncoding.EncodeToString([]byte("x-access-token:"+remote.Token))
		key := "http." + remote.Server + "/.extraheader"
		// The empty value drops any earlier header. After a redirect, git would send the header to the new host.
		settings = append(settings, key, "", key, header, "http.followRedirects", "false")
	}
	args := slices.Concat([]string{"fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--stdin"}, options)
	_, _, err := configured(into, settings...).pipe(strings.NewReader(strings.Join(wants, "\n")+"\n"), append(args, "triggerlint")...)
	return err
}

// configured returns the repository with more settings, as pairs of key and value. They go through the environment,
// where other users' processes cannot read them as they could an argument.
func configured(r *Repo, pairs ...string) *Repo {
	count := 0
	for _, entry := range r.env {
		if value, ok := strings.CutPrefix(entry, "GIT_CONFIG_COUNT="); ok {
			count, _ = strconv.Atoi(value) // Git would refuse anything else.
		}
	}
	for pair := range slices.Chunk(pairs, 2) {
		index := strconv.Itoa(count)
		r = r.With("GIT_CONFIG_KEY_"+index+"="+pair[0], "GIT_CONFIG_VALUE_"+index+"="+pair[1])
		count++
	}
	return r.With("GIT_CONFIG_COUNT=" + strconv.Itoa(count))
}
