// Letters that Unicode does not split into a base and an accent.
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
  "’": "'",
};

/** A name without case, accents or stray spaces. It is the id of a player who has no other. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  if (/^[!-~]+(?: [!-~]+)*$/.test(lower)) return lower;
  const plain = lower
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Cf}/gu, "")
    .replace(/[ßæœøłđðþı’]/g, (letter) => PLAIN[letter]!);
  return plain.replace(/\s+/g, " ").trim();
}

const SUFFIX = /^(?:jr|sr|junior|senior|ii|iii)\.?$/;

/** Rows with the same key are one player: "Kaltz, Manfred" is "Manfred Kaltz", and a hyphen is a space. */
export function personKey(name: string): string {
  const key = nameKey(name);
  if (!/[,.\u2010-\u2015-]/.test(key)) return key;
  const parts = key.split(/ ?, ?/);
  if (parts.length === 2 && !SUFFIX.test(parts[1]!)) parts.reverse();
  return (
    parts
      .join(" ")
      .replace(/[\s.\u2010-\u2015-]+/g, " ")
      .trim() || key
  );
}

/** A name's words, given name first. */
export function nameWords(name: string): string[] {
  return personKey(name).split(" ");
}

/** A word with variant spellings made equal, such as Müller and Mueller, or N'Golo and Ngolo. */
export function plainSpelling(word: string): string {
  if (!/[aou]e|aa|['`´]/.test(word)) return word;
  return word
    .replace(/([aou])e/g, "$1")
    .replaceAll("aa", "a")
    .replace(/['`´]/g, "");
}
