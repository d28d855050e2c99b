package cli

import "github.com/spf13/cobra"

func (a *app) routingCommands() []*cobra.Command { return nil }
