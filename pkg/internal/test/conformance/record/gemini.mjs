// Gemini CLI lists commands and subagents only after a login, so this calls the loaders that its bundle exports.
import { readdirSync, readFileSync } from "node:fs";

const bundle = process.argv[1];
async function exported(name) {
  const file = readdirSync(bundle).find((f) => /^chunk-.*\.js$/.test(f) && readFileSync(`${bundle}/${f}`, "utf8").split("\nexport {")[1]?.includes(` ${name},`));
  return (await import(`${bundle}/${file}`))[name];
}

const commands = await new (await exported("FileCommandLoader"))(null).loadCommands(new AbortController().signal);
const { agents } = await (await exported("loadAgentsFromDirectory"))(".gemini/agents");
// Its registry keeps one subagent of each name.
const distinct = new Map(agents.map((agent) => [agent.name, agent]));
console.log(JSON.stringify([...commands, ...distinct.values()].map(({ name, description }) => ({ name, description }))));
process.exit(0);
