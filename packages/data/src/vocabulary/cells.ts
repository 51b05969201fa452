import { glossary } from "./words.ts";

// The words found in cells, by meaning. Case, accents, spaces and punctuation do not count.

export const answerOf = glossary({
  yes: `1, true, t, yes, y, x, ja, j, wahr, sí, s, verdadero, sim, verdadeiro, oui, vrai, vero, waar`,
  no: "0, false, f, no, n, nein, falsch, falso, não, non, faux, nee, onwaar",
});

export const sideOf = glossary({
  home: "h, home, heim, local, casa, domicile, thuis",
  away: "a, away, gast, auswärts, visitante, fora, extérieur, trasferta, uit",
});

export const roleOf = glossary({
  keeper: `keeper, goalkeeper, gk, g, goalie, torwart, torhüter, tw, tor, portero, arquero, por,
    goleiro, guarda-redes, gardien, portiere, doelman`,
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
  out: `out, off, injured, suspended, sent off, red card, subbed off, unavailable, not available,
    absent, verletzt, gesperrt, ausgewechselt`,
});

export const resultOf = glossary({
  won: `won, win, w, 1, true, yes, gewonnen, sieg, ja, ganado, victoria, vitória, gagné, victoire,
    vinto, vittoria, winst`,
  lost: `lost, loss, lose, l, defeat, 0, false, no, verloren, niederlage, nein, perdido, derrota,
    perdu, défaite, perso, sconfitta, verlies`,
});

/** How the names of each month begin. */
export const MONTHS = `jan|ene|gen feb|fev mar|mae|mrz|maa|mrt apr|abr|avr may|mai|mag|mei jun|juin|giu
  jul|juil|lug aug|ago|aou sep|set oct|okt|out|ott nov dec|dez|dic`;

/** What programs and people write for "no value". "Na" and "Nan" are names. */
export const NO_VALUE =
  /^(?!Nan?$)(?:[-–—?]*|#?[Nn]\/?[Aa]|[Nn]a[NnT]|NAN|<NA>|#[A-Z][A-Z/0]+[!?]|\\N|null|NULL|[Nn]one|NONE|[Uu]nknown|UNKNOWN|unbekannt|k\. ?A\.|[Nn]ot [Aa](?:vailable|pplicable)|NOT A(?:VAILABLE|PPLICABLE))$/;

/** The label of a row that sums up others. */
export const TOTAL_ROW =
  /^(?:(?:grand|squad|opponent|team|league|season|sub|zwischen)[ -]?)?(?:totals?|total[ei]s?|totaal|totaux|sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|average|mean|durchschnitt|overall|all|all players)(?: ?[:(].*)?$|. (?:total|ergebnis)$/i;

/** The team, season or competition of a row that sums up a player's other rows. */
export const OWN_SUM =
  /^(?:(?:for |für )?\d+ (?:clubs|teams|squads|vereine|seasons|leagues|comps|competitions)|tot|total[e]?|totaal|gesamt|overall|(?:career|karriere)(?: total)?|all(?: (?:clubs|seasons|comps|competitions))?)$/i;
