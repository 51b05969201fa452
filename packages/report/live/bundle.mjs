// Bundles the sheet's live mode and the solver into the text that `@spotkick/report/live-script`
// exports.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export async function liveScriptModule() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("main.ts", import.meta.url))],
    conditions: ["spotkick-source"],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};\n`;
}

/**
 * An esbuild plugin that supplies the live script to an app bundled from source, before this
 * package is built.
 */
export const liveScriptPlugin = {
  name: "live-script",
  setup({ onResolve, onLoad }) {
    const namespace = "live-script";
    onResolve({ filter: /^@spotkick\/report\/live-script$/ }, ({ path }) => ({ path, namespace }));
    onLoad({ filter: /./, namespace }, async () => ({ contents: await liveScriptModule() }));
  },
};
