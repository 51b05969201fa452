import { glossary } from "./words.ts";

// The words found in cells, by meaning. Case, accents, spaces and punctuation do not count.

export const outcomeOf = glossary({
  goal: `goal, scored, score, converted, success, successful, made, 1, true, yes, y, ✓, ✔, tor,
    verwandelt, getroffen, treffer, ja, wahr`,
  saved: `saved, save, saved shot, saved to post, saved off target, attempt saved, keeper save,
    gehalten, pariert, abgewehrt`,
  missed: `missed, miss, missed shots, off target, off t, wayward, wide, over, high, post, bar,
    crossbar, woodwork, hit post, hit the post, hit bar, hit woodwork, shot on post, vorbei, daneben,
    drüber, drueber, latte, pfosten, aluminium, über das tor, neben das tor`,
  /** No goal, and the word does not say why. */
  failed: `failed, fail, no goal, not scored, not converted, unsuccessful, 0, false, no, n, ✗, ✘,
    verschossen, vergeben, nicht verwandelt, kein tor, nein, falsch`,
});

export const answerOf = glossary({
  yes: "1, true, t, yes, y, x, ja, j, wahr",
  no: "0, false, f, no, n, nein, falsch",
});

export const situationOf = glossary({
  penalty:
    "penalty, penalties, penalty kick, pen, pk, elfmeter, strafstoß, foulelfmeter, handelfmeter",
  shootout: "shootout, penalty shootout, shootout penalty, pso, elfmeterschießen",
  /** A penalty in a list of penalties, and another shot in a list of shots. */
  play: "open play, in play, in game, regular, regular play, normal, match, game, im spiel",
  other: `from corner, corner, set piece, direct freekick, free kick, fast break, counter, kick off,
    throw in set piece, assisted, ecke, freistoß`,
});

export const sideOf = glossary({ home: "h, home, heim", away: "a, away, gast, auswärts" });

export const roleOf = glossary({
  keeper: "keeper, goalkeeper, gk, g, goalie, torwart, torhüter, tw, tor",
  outfield: `outfield, outfielder, field, player, defender, midfielder, forward, striker, winger,
    attacker, defence, midfield, attack, centre back, left back, right back, full back,
    defensive midfield, central midfield, attacking midfield, left midfield, right midfield,
    left winger, right winger, second striker, centre forward, d, m, f, df, mf, fw, def, mid, fwd,
    cb, lb, rb, fb, wb, lwb, rwb, dm, cm, am, cdm, cam, lm, rm, lw, rw, cf, st, feldspieler, abwehr,
    mittelfeld, sturm, angriff`,
});

export const statusOf = glossary({
  on: "on, on pitch, on the pitch, playing, starter, starting, start, startelf",
  bench: "bench, on bench, on the bench, sub, substitute, bank, ersatz",
  out: `out, off, injured, suspended, sent off, subbed off, unavailable, verletzt, gesperrt,
    ausgewechselt`,
});

export const resultOf = glossary({
  won: "won, win, w, 1, true, yes, gewonnen, sieg, ja",
  lost: "lost, loss, lose, l, defeat, 0, false, no, verloren, niederlage, nein",
});

/** English and German months, by their first three letters. */
export const MONTHS = "jan feb mar|mae|mrz apr may|mai jun jul aug sep oct|okt nov dec|dez";

/** What programs and people write for "no value". "Na" and "Nan" are names. */
export const NO_VALUE =
  /^(?!Nan?$)(?:[-–—?]*|#?[Nn]\/?[Aa]|[Nn]a[NnT]|NAN|<NA>|#[A-Z][A-Z/0]+[!?]|\\N|null|NULL|[Nn]one|NONE|[Uu]nknown|UNKNOWN|unbekannt|k\. ?A\.|[Nn]ot [Aa](?:vailable|pplicable)|NOT A(?:VAILABLE|PPLICABLE))$/;

/** The label of a row that sums up others. */
export const TOTAL_ROW =
  /^(?:(?:grand|squad|opponent|team|league|season|sub|zwischen)[ -]?)?(?:totals?|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|average|mean|durchschnitt|overall|all|all players)(?: ?[:(].*)?$|. (?:total|ergebnis)$/i;

/** The team of a row that sums up a player's rows at several clubs. */
export const SEVERAL_TEAMS =
  /^(?:(?:for |für )?\d+ (?:clubs|teams|squads|vereine)|tot|total|gesamt)$/i;
