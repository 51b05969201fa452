// Lets plain npm drive this pnpm workspace. No dependencies: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
// `npm install -g git+...` passes its own mode down to every child.
for (const key of ["global", "prefix", "location"]) delete env[`npm_config_${key}`];

/** Set-up talks on standard error, so that standard output holds only the command's result. */
function run(command, { cwd = root, stdout = 2 } = {}) {
  const { status } = spawnSync(command, { cwd, env, shell: true, stdio: ["ignore", stdout, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const pnpm = (args, options) => run(`npx --yes ${packageManager} ${args}`, options);
const install = "install --config.confirmModulesPurge=false";

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !["node_modules", "dist", "test", ".turbo"].includes(name))
    .flatMap((name) => filesUnder(join(path, name)));
}

/** Does `work` unless the stamp file shows that it was last done on these very inputs. */
function whenChanged(stamp, inputs, work) {
  const fingerprint = inputs
    .flatMap((input) => filesUnder(join(root, input)))
    .map((file) => `${statSync(file).mtimeMs} ${file}`)
    .join("\n");
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === fingerprint) return;
  work();
  writeFileSync(path, fingerprint);
}

function buildCli() {
  whenChanged("node_modules/.spotkick-installed", ["pnpm-lock.yaml"], () => {
    console.error("Setting up spotkick. This happens once.");
    pnpm(`${install} --filter spotkick... --loglevel=error`);
  });
  if (!existsSync(join(root, "apps/cli/dist/main.js"))) {
    writeFileSync(join(root, "node_modules/.spotkick-built"), "");
  }
  whenChanged(
    "node_modules/.spotkick-built",
    ["pnpm-lock.yaml", "packages", "apps/cli", "apps/web"],
    () => run("node build.mjs", { cwd: join(root, "apps/cli") }),
  );
}

const tasks = {
  // npm runs `prepare` for a git install. pnpm runs it after every install: do nothing then.
  prepare() {
    if (!process.env.npm_config_user_agent?.includes("pnpm/")) buildCli();
  },
  cli: buildCli,
  packages: () => pnpm("turbo run lint:pkg --concurrency=2", { stdout: 1 }),
  bench() {
    pnpm(install);
    buildCli();
    run("node build.mjs", { cwd: join(root, "bench") });
  },
  test() {
    pnpm(install);
    // Only the slow tests need the built site.
    if (env.CI) pnpm("run build --concurrency=2", { stdout: 1 });
    pnpm("run check", { stdout: 1 });
  },
};
tasks[process.argv[2]]();
