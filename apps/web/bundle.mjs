// Builds the whole app as one page, which the command line's build keeps as dist/app.html.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { compileScript, parse } from "vue/compiler-sfc";
import { liveScriptPlugin } from "../../packages/report/live/bundle.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** A component is a `<script setup>` and a template. Its styles are in src/styles. */
const vuePlugin = {
  name: "vue",
  setup({ onLoad }) {
    onLoad({ filter: /\.vue$/ }, ({ path }) => {
      const { descriptor, errors } = parse(readFileSync(path, "utf8"), { filename: path });
      if (errors.length > 0) throw errors[0];
      const { content } = compileScript(descriptor, {
        id: path,
        inlineTemplate: true,
        isProd: true,
      });
      return { contents: content, loader: "ts" };
    });
  },
};

const bundle = (entry) =>
  build({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    target: "es2022",
    conditions: ["spotkick-source"],
    legalComments: "none",
    logLevel: "warning",
    define: {
      __VUE_OPTIONS_API__: "false",
      __VUE_PROD_DEVTOOLS__: "false",
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
    },
    plugins: [vuePlugin, liveScriptPlugin],
  });

/** `noticesOf` gives the licences of the packages in esbuild's metafiles. The page is passed on, so it carries them. */
export async function bundleApp(noticesOf) {
  const results = await Promise.all(
    ["src/main.ts", "src/jobs/worker.ts", "src/styles/index.css"].map(bundle),
  );
  const [script, worker, styles] = results.map(({ outputFiles }) => outputFiles[0].text);
  const asJson = (text) => JSON.stringify(text).replaceAll("<", "\\u003c");
  const parts = {
    script,
    styles,
    hash: createHash("sha256").update(script).digest("base64"),
    worker: asJson(worker),
    logo: readFileSync(here("../docs/public/logo.svg"), "base64"),
    notices: noticesOf(results.map(({ metafile }) => metafile)).replaceAll("<", "&lt;"),
  };
  return readFileSync(here("page.html"), "utf8").replace(/__([a-z]+)__/g, (_, part) => parts[part]);
}
