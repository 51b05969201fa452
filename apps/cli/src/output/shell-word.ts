/** Text as one word of a command that the user may paste. On Windows, only double quotes suit both shells. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_=.,:/+-]+$/u.test(text)) return text;
  if (process.platform === "win32") return `"${text.replaceAll('"', '""')}"`;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
