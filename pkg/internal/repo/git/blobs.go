package git

import (
	"bufio"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"

	"github.com/triggerlint/triggerlint/pkg/internal/base/message"
	"github.com/triggerlint/triggerlint/pkg/internal/base/safeio"
)

var errObject = message.New("git cannot read object {0}: in a partial clone, fetch the missing files first",
	"git 无法读取对象 {0}：若为部分克隆，请先获取缺失的文件")

// Blobs reads objects through long-running git processes, one for each concurrent caller.
type Blobs struct {
	repo *Repo
	mu   sync.Mutex
	idle map[string][]*batch
}

// Blobs returns a reader of the repository's objects. Close it after use.
func (r *Repo) Blobs() *Blobs { return &Blobs{repo: r, idle: map[string][]*batch{}} }

type batch struct {
	mode string
	cmd  *exec.Cmd
	in   io.WriteCloser
	out  *bufio.Reader
}

// Read returns an object of at most limit bytes.
func (b *Blobs) Read(id string, limit int64) ([]byte, error) {
	process, size, err := b.ask("--batch", id)
	if err != nil {
		return nil, err
	}
	if size > limit {
		process.stop() // Cheaper than reading past a huge object.
		return nil, &safeio.TooLargeError{Limit: limit}
	}
	data := make([]byte, size+1)
	if _, err := io.ReadFull(process.out, data); err != nil {
		process.stop()
		return nil, errObject.Err(id)
	}
	b.release(process)
	return data[:size], nil
}

// Size returns the length of an object.
func (b *Blobs) Size(id string) (int64, error) {
	process, size, err := b.ask("--batch-check", id)
	if err == nil {
		b.release(process)
	}
	return size, err
}

func (b *Blobs) ask(mode, id string) (*batch, int64, error) {
	process, err := b.acquire(mode)
	if err != nil {
		return nil, 0, errFailed.Wrap(err, "cat-file")
	}
	if _, err = io.WriteString(process.in, id+"\n"); err == nil {
		header, _ := process.out.ReadString('\n') // A cut header fails to parse below.
		if fields := strings.Fields(header); len(fields) == 3 {
			if size, err := strconv.ParseInt(fields[2], 10, 64); err == nil {
				return process, size, nil
			}
		}
	}
	process.stop()
	return nil, 0, errObject.Err(id)
}

func (b *Blobs) acquire(mode string) (*batch, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if idle := b.idle[mode]; len(idle) > 0 {
		b.idle[mode] = idle[:len(idle)-1]
		return idle[len(idle)-1], nil
	}
	cmd := b.repo.Command("-c", "core.bigFileThreshold=4m", "cat-file", mode) // Larger objects stream, so the header comes at once.
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &batch{mode, cmd, in, bufio.NewReaderSize(out, 64<<10)}, cmd.Start()
}

func (b *Blobs) release(process *batch) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.idle[process.mode] = append(b.idle[process.mode], process)
}

// Close ends the git processes.
func (b *Blobs) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, idle := range b.idle {
		for _, process := range idle {
			process.stop()
		}
	}
	clear(b.idle)
}

// stop ends a process that only reads, so how it ends does not matter.
func (p *batch) stop() {
	_ = p.in.Close()
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}
