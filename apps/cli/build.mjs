// Bundles the CLI straight from the workspaces' sources. Bundled, it starts in half the time.
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const piscina = dirname(createRequire(import.meta.url).resolve("piscina"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "src/main.ts",
    tasks: "src/session/tasks.ts",
    // Piscina starts its threads from a worker.js beside itself.
    worker: join(piscina, "worker.js"),
  },
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "esm",
  platform: "node",
  target: "node20",
  conditions: ["spotkick-source"],
  external: ["@napi-rs/nice", "canvas"],
  define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
  outdir: "dist",
  logLevel: "warning",
  banner: {
    js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);',
  },
});
