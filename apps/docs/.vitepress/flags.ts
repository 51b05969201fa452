import type { MarkdownRenderer } from "vitepress";

/** Keeps a flag such as `--played-under` on one line, since a browser may break after any hyphen. */
export function unbrokenFlags(markdown: MarkdownRenderer): void {
  const code = markdown.renderer.rules.code_inline!;
  markdown.renderer.rules.code_inline = (...parts) =>
    code(...parts).replace(/--[a-z][\w-]*/g, '<span class="flag">$&</span>');
}
