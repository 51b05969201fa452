/** Quotes text so that the user can paste it as one argument. On Windows, only double quotes work in both cmd and PowerShell. */
export function shellWord(text: string): string {
  if (/^[\p{L}\p{N}_=.,:/+-]+$/u.test(text)) return text;
  if (process.platform === "win32") return `"${text.replaceAll('"', '""')}"`;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
