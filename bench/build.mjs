import { build } from "esbuild";

const shared = {
  bundle: true,
  conditions: ["spotkick-source"],
  outdir: "dist",
  logLevel: "warning",
};

await Promise.all([
  build({
    ...shared,
    entryPoints: {
      main: "src/main.ts",
      "in-node": "src/in-node.ts",
      "first-draw": "src/first-draw.ts",
    },
    platform: "node",
    format: "esm",
    splitting: true,
    external: ["playwright-core"],
    banner: {
      js: 'import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);',
    },
  }),
  build({
    ...shared,
    entryPoints: { usage: "src/usage.ts", papaparse: "src/papaparse.ts" },
    platform: "node",
    outExtension: { ".js": ".cjs" },
  }),
  build({
    ...shared,
    entryPoints: { "in-browser": "src/scaling/workloads.ts" },
    globalName: "workloads",
  }),
]);
