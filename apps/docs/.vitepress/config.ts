import { defineConfig } from "vitepress";
import { unbrokenFlags } from "./flags.ts";
import { runnableExamples } from "./runnable.ts";
import { sidebar } from "./sidebar.ts";

/** The folder that the site is served from, as in `/spotkick/`. */
const base = process.env.SPOTKICK_DOCS_BASE ?? "/";

export default defineConfig({
  base,
  lang: "en-GB",
  title: "spotkick",
  description:
    "Bayesian penalty analytics: rank takers, compare models, solve shootouts, plan a tie",
  head: [["link", { rel: "icon", type: "image/svg+xml", href: `${base}logo.svg` }]],
  srcExclude: ["README.md", "CHANGELOG.md", "public/**"],
  markdown: { math: true, config: (markdown) => markdown.use(runnableExamples).use(unbrokenFlags) },
  themeConfig: {
    logo: "/logo.svg",
    nav: [
      { text: "Open the app", link: "/spotkick.html", target: "_self" },
      { text: "Guides", link: "/guide/the-app", activeMatch: "^/guide/" },
      { text: "Reference", link: "/reference/cli", activeMatch: "^/(reference|api)/" },
    ],
    sidebar,
    search: { provider: "local" },
    footer: {
      message:
        "MIT licence. The bundled takers' tables are from Hanck and Arnold (2021), and the bundled kicks from Wyscout, in Pappalardo et al. (2019), both CC BY 4.0.",
    },
  },
  vite: {
    resolve: { conditions: ["spotkick-source"] },
    ssr: { noExternal: [/^@spotkick\//] },
    worker: { format: "es" },
    // Found only when a worker starts, a dependency would make the dev server reload the page.
    optimizeDeps: { entries: [".vitepress/theme/**/*.ts"] },
    esbuild: { tsconfigRaw: "{}" },
    build: { target: "es2022", chunkSizeWarningLimit: 1000 },
  },
});
