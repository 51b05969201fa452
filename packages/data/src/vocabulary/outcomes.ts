import { answerOf } from "./cells.ts";
import { glossary, wordList, wordsIn } from "./words.ts";

/** `miss` is off target in a file that also marks saves, and otherwise any failure. */
export type OutcomeWord = "goal" | "saved" | "missed" | "miss" | "failed" | "yes" | "no";

/** Words that say the same inside a longer phrase, such as "Penalty saved (low left)". */
const keywordOf = glossary({
  goal: `goal, scored, scores, converted, netted, tor, verwandelt, getroffen, treffer, gol, golo, marcado,
    convertido, anotado, anota, marca, marcou, converteu, acertou, but, marqué, transformé, réussi, rete, segnato,
    realizzato, trasformato, doelpunt, gescoord, benut, raak`,
  saved: `saved, save, stopped, parried, gehalten, pariert, abgewehrt, parado, parada, atajado,
    atajada, detenido, tapado, defendido, defendida, defesa, defendeu, arrêté, arrêt, repoussé,
    parato, parata, gestopt, gered, redding, gekeerd`,
  missed: `wide, wayward, post, crossbar, woodwork, vorbei, daneben, drüber, drueber, latte, pfosten,
    aluminium, fuera, afuera, desviado, poste, palo, larguero, travesaño, fora, trave, travessão,
    poteau, transversale, dehors, fuori, traversa, naast, paal`,
  miss: `missed, miss, misses, verschossen, vergeben, fallado, fallo, falla, errado, falhado, falhou,
    perdido, perdeu, errou, raté, manqué, sbagliato, fallito, gemist, mis`,
  failed: "failed, blocked",
});

/** PG and PM are the codes of match reports for a penalty goal and miss, with S in a shootout. */
const wholeWordOf = glossary({
  goal: `score, made, conceded, back of the net, in off the post, in off the bar, poteau rentrant,
    barre rentrante, acierto, dentro, pg, psg`,
  saved: "saved off target, keeper save, 🧤",
  missed: `off target, off t, off, out, over, high, bar, hit bar, hit the bar, over the bar, over the goal,
    über das tor, neben das tor, alto, barra, para fora, hors cadre, non cadré, à côté, à côté du but, au dessus,
    barre, lat`,
  miss: "pm, psm",
  failed: "no goal, nongoal, pas de but",
  yes: "success, successful, ✓, ✔, ✅, ⚽",
  no: "fail, failure, unsuccessful, ✗, ✘, ❌",
});

const isNegation = wordList("no, not, non, nicht, kein, não, pas, sin, niet, geen");

/** With one of these a phrase may be about another shot, or a kick that did not count. */
const isCaveat = wordList(`own, disallowed, rebound, retake, retaken, nachschuss, rebote, rechace,
  anulado, repetido, annulé, annullato, respinta`);

/** How a kick was struck, which says nothing of how it ended. */
const isStyle = wordList("panenka, chip, chipped, dink, dinked, cucchiaio, cavadinha, placed");

/**
 * Words that may stand beside "goal" without changing its meaning, unlike "over" in "over the
 * goal".
 */
const HARMLESS = `penalty, pen, pk, elfmeter, penalti, penal, rigore, strafschop, shootout, left, right,
  centre, center, middle, low, high, top, bottom, corner, panenka`;
const isHarmless = wordList(HARMLESS);
/** Words that may stand beside a failure without changing it, unlike "in" in "in off the post". */
const suitsFailure =
  wordList(`${HARMLESS}, shot, shots, attempt, kick, hit, hits, to, on, the, by, over,
  bar, off, target, keeper, goalkeeper, gk, al, el, en, na, au, le, sur, sul, op, de`);

function phraseOf(text: string): OutcomeWord | undefined {
  const words = wordsIn(text);
  const negation = words.findIndex(
    (word, at) => isNegation(word) && keywordOf(words[at + 1] ?? "") === "goal",
  );
  if (negation >= 0) words.splice(negation, 2, "failed");
  const meanings = new Set(words.map(keywordOf));
  if (/\boff target\b/.test(words.join(" "))) meanings.add("missed");
  const failure = (["saved", "missed", "miss", "failed"] as const).find((it) => meanings.has(it));
  const isPlain = words.every(
    (word) => keywordOf(word) || (failure ? suitsFailure : isHarmless)(word),
  );
  if (!isPlain || meanings.has("goal") === Boolean(failure)) return undefined;
  return failure ?? "goal";
}

/** What a cell says of how a kick ended. `yes` and `no` mean something only under their header. */
export function outcomeOf(text: string): OutcomeWord | undefined {
  // "x" is a tick to some and a cross to others, and "-1" is no 1.
  if (/^(?:[xtfs]|-\d.*|[\d.]*[2-9][\d.]*)$/i.test(text)) return undefined;
  return answerOf(text) ?? wholeWordOf(text) ?? keywordOf(text) ?? phraseOf(text);
}

/** Whether a phrase has a word, such as "rebound", that makes it unsafe to guess its outcome. */
export function isUnsafeToGuess(text: string): boolean {
  return wordsIn(text).some(
    (word) => isCaveat(word) || isStyle(word) || keywordOf(word) === "goal",
  );
}
