import type { MarkdownRenderer } from "vitepress";
import { runsInBrowser } from "./theme/example/imports.ts";

/** Wraps each `js` block that prints something, and needs nothing of Node's, in an `<Example>`. */
export function runnableExamples(markdown: MarkdownRenderer): void {
  const fence = markdown.renderer.rules.fence!;
  markdown.renderer.rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index]!;
    const html = fence(tokens, index, ...rest);
    if (info.trim() !== "js" || !runsInBrowser(content)) return html;
    return `<Example source="${encodeURIComponent(content)}">${html}</Example>`;
  };
}
