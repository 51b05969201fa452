/** Control characters, and the marks that reverse the direction of what follows. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Makes text safe to print on one line of a terminal, by writing control characters as escapes. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    /[\t\r\n]/.test(character)
      ? " "
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*|~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|(?<=\])[([:]|^#/gu, "\\$&")
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}
