import { nameWords } from "@spotkick/core";

/** Whether each word that was typed is in the text, whatever its case and accents. */
export function matcher(search: string) {
  const typed = nameWords(search);
  return (text: string) => {
    const words = typed.length > 0 ? nameWords(text).join(" ") : "";
    return typed.every((word) => words.includes(word));
  };
}
