import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { note } from "../output/notes.ts";
import { COMMANDS, GROUPS } from "./commands.ts";
import { execute } from "./execute.ts";
import { type CommandSpec, flagParser } from "./spec.ts";

const examplesOf = (examples: readonly string[]) =>
  `\nExamples:\n${examples.map((example) => `  spotkick ${example}`).join("\n")}`;

function addCommand(program: Command, spec: CommandSpec): void {
  const [first, second] = spec.name.split(" ") as [string, string?];
  const parent = second
    ? (program.commands.find((group) => group.name() === first) ??
      program.command(first).description(GROUPS[first]!))
    : program;
  const command = parent
    .command(second ?? first)
    .description(spec.summary)
    .addHelpText("after", examplesOf(spec.examples));
  if (spec.arguments) command.argument(spec.arguments.syntax, spec.arguments.description);
  for (const flag of spec.flags) {
    const option = new Option(flag.syntax, flag.description).default(flag.value?.default);
    command.addOption(option.required ? option.argParser(flagParser(flag)) : option);
  }
  command.action(() => {
    const paths = spec.flags.flatMap((flag, index) => {
      const given: string | string[] = command.getOptionValue(
        command.options[index]!.attributeName(),
      );
      return [given ?? []].flat().map((path) => ({ ...flag, path }));
    });
    return execute(spec, command.args, command.opts(), {
      read: paths.flatMap(({ reads, path }) => (reads ? path : [])),
      written: paths.flatMap(({ writes: kind, path }) => (kind ? { kind, path } : [])),
    });
  });
}

export function createProgram(): Command {
  const program = new Command("spotkick")
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText("after", examplesOf(COMMANDS.slice(0, 6).map(({ examples }) => examples[0]!)))
    .configureOutput({
      outputError: (text) => note(`spotkick: ${text.replace(/^error: /, "").trim()}`),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  for (const spec of COMMANDS) addCommand(program, spec);
  return program;
}
