// In a clone the CLI is run by `npm start`, which changes the folder and can swallow flags.
import { SpotkickError } from "@spotkick/core";
import { COMMANDS } from "./commands.ts";
import { flagName } from "./spec.ts";

export function undoNpmStart({ env, argv }: NodeJS.Process): void {
  if (env.npm_lifecycle_event !== "start" || env.npm_package_name !== "spotkick-monorepo") return;
  // Users' paths are relative to where they typed the command.
  process.chdir(env.INIT_CWD ?? ".");
  // Without a "--", npm treats the flags as its own settings, and spotkick would run without them.
  const swallowed = COMMANDS.filter(({ name }) => name.split(" ")[0] === argv[2])
    .flatMap(({ flags }) => flags.map(flagName))
    .find((flag) => `npm_config_${flag.slice(2).replace(/^no-/, "").replaceAll("-", "_")}` in env);
  if (swallowed && !argv.some((word) => word.startsWith("--"))) {
    throw new SpotkickError(
      "usage",
      `npm did not pass ${swallowed} on to spotkick. Put "--", with the quotes, before the command: npm start -s "--" ${argv[2]} ...`,
    );
  }
}
