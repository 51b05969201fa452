// Writes the pages and pictures that are made from the source. None of them is kept in git.
import { copyFileSync } from "node:fs";
import { build } from "esbuild";
import { writeApiReference } from "./api.mjs";

const BUNDLE = ".vitepress/generated/from-source.mjs";

// Node 20 cannot run TypeScript, so the generators that import our sources are bundled first.
await build({
  stdin: { contents: 'import "./cli.ts"; import "./gallery.ts";', resolveDir: import.meta.dirname },
  outfile: BUNDLE,
  bundle: true,
  format: "esm",
  platform: "node",
  conditions: ["spotkick-source"],
  external: ["linkedom", "../commands/*"],
  banner: {
    js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);',
  },
});
await import(`../${BUNDLE}`);
await writeApiReference();
copyFileSync("../cli/dist/app.html", "public/spotkick.html");
