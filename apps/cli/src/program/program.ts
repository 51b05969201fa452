import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { note } from "../output/notes.ts";
import { COMMANDS, GROUPS } from "./commands.ts";
import { execute } from "./execute.ts";
import { commandHelp, overview } from "./help.ts";
import { type CommandSpec, flagParser } from "./spec.ts";

function addCommand(program: Command, spec: CommandSpec): void {
  const [first, second] = spec.name.split(" ") as [string, string?];
  const parent = second
    ? (program.commands.find((group) => group.name() === first) ??
      program.command(first).description(GROUPS[first]!).configureHelp({}))
    : program;
  const command = parent
    .command(second ?? first)
    .description(spec.summary)
    .showHelpAfterError(`Run "spotkick ${spec.name} --help" to see how to use this command.`)
    .configureHelp({ formatHelp: () => commandHelp(spec) });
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
    .version(manifest.version)
    .showHelpAfterError('Run "spotkick --help" to list the commands.')
    .configureHelp({
      formatHelp: ({ args }) => overview(manifest.description, COMMANDS, args[0] === "help"),
    })
    .configureOutput({
      outputError: (text) => note(`spotkick: ${text.replace(/^error: /, "").trim()}`),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
  for (const spec of COMMANDS) addCommand(program, spec);
  return program;
}
