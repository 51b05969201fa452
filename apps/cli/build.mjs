// Bundles the CLI straight from the workspaces' sources. Bundled, it starts in half the time.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { liveScriptPlugin } from "../../packages/report/live/bundle.mjs";
import { bundleApp } from "../web/bundle.mjs";
import { noticesOf } from "./notices.mjs";

const piscina = dirname(createRequire(import.meta.url).resolve("piscina"));

const shared = {
  bundle: true,
  metafile: true,
  minifySyntax: true,
  minifyWhitespace: true,
  platform: "node",
  target: "node20",
  conditions: ["spotkick-source"],
  logLevel: "warning",
};

const modules = {
  ...shared,
  splitting: true,
  format: "esm",
  banner: {
    js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);',
  },
};

rmSync("dist", { recursive: true, force: true });
cpSync("templates", "dist/templates", { recursive: true });
const [app, ...results] = await Promise.all([
  bundleApp(noticesOf),
  build({
    ...modules,
    entryPoints: {
      main: "src/main.ts",
      tasks: "src/session/tasks.ts",
      thread: "src/plugins/thread.ts",
      hooks: "src/plugins/hooks.ts",
      // Piscina starts its threads from a worker.js beside itself.
      worker: join(piscina, "worker.js"),
    },
    external: ["@napi-rs/nice", "canvas"],
    define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
    plugins: [liveScriptPlugin],
    outdir: "dist",
  }),
  // Copies of the libraries for plugins to import. They are built separately, so that other runs do not load them.
  build({
    ...modules,
    entryPoints: {
      core: "@spotkick/core",
      math: "@spotkick/core/math",
      testing: "@spotkick/core/testing",
      notation: "@spotkick/notation",
    },
    outdir: "dist/provided",
  }),
  build({ ...shared, entryPoints: ["sucrase"], format: "cjs", outfile: "dist/strip-types.cjs" }),
]);
writeFileSync("dist/app.html", app);
writeFileSync("dist/THIRD-PARTY-NOTICES", noticesOf(results.map(({ metafile }) => metafile)));
