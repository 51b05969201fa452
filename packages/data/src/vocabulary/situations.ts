import { outcomeOf } from "./outcomes.ts";
import { glossary, wordList, wordsIn } from "./words.ts";

export const isPenaltyWord = wordList(`penalty, penalties, penaltys, pen, pens, pk, pks, elfmeter,
  elfm, 11m, strafstoß, strafstöße, penalti, penaltis, penal, penales, penalidade, penalidades,
  rigore, rigori, strafschop, strafschoppen`);

const wordOf = glossary({
  penalty: `penalty kick, penalty shot, shot penalty, foulelfmeter, handelfmeter, calcio di rigore,
    grande penalidade, in game penalty, match penalty, pg, pm`,
  shootout: `shootout, shootouts, postmatch penalty, penalty shootout, shootout penalty, pso, elfmeterschießen, tanda,
    tanda de penaltis, tanda de penales, definición por penales, disputa de pênaltis, desempate,
    tirs au but, tir au but, tab, séance de tirs au but, tiri di rigore, strafschoppenserie,
    penaltyserie, psg, psm`,
  /** A part of the match, beside which "Penalties" is the shootout. */
  time: `regular time, normal time, regulation, regulation time, full time, extra time, et,
    first half, second half, 1st half, 2nd half, 1h, 2h, e1, e2, first period of extra time,
    second period of extra time, first half extra, second half extra, in play, in game, in match,
    match, game, im spiel, reguläre spielzeit, verlängerung, tiempo reglamentario, tiempo regular,
    prórroga, partido, tempo normal, prorrogação, prolongamento, temps réglementaire, prolongation,
    tempi regolamentari, supplementari, reguliere speeltijd, verlenging`,
  /**
   * In a list of penalties these mean a penalty in play. In a list of shots they mean another shot.
   */
  play: "open play, regular, regular play, normal, jugada, juego abierto, azione",
  /** How another shot came about. */
  shot: `from corner, corner, corner kick, set piece, direct freekick, free kick, free kick shot,
    shot freekick, fast break, counter, throw in set piece, assisted, individual play, header,
    normal goal, own goal, ecke, freistoß, tiro libre, córner, escanteio, coup franc, punizione,
    vrije trap, hoekschop`,
  /** What else a feed of events holds. */
  event: `pass, carry, dribble, take on, duel, interception, clearance, pressure, aerial,
    ball receipt, ball recovery, ball touch, recovery, simple pass, high pass, throw in, goal kick,
    kick off, others on the ball, ground attacking duel, ground defending duel, air duel, touch,
    card, cards, yellow card, red card, substitution, substitutions, substitute, subst, yc, y2c`,
  /** What a penalty is given for. */
  offence: `foul, handball, hand ball, hands, tackle, trip, push, holding, handspiel, falta, mano, mão, faute,
    main, fallo, overtreding`,
});

export type Situation = NonNullable<ReturnType<typeof wordOf>>;

/** What kind of shot, event or part of a match a cell names. "Missed Penalty" is a penalty. */
export function situationOf(text: string): Situation | undefined {
  if (!/\p{L}/u.test(text)) return undefined;
  if (isPenaltyWord(text)) return "penalty";
  const known = wordOf(text);
  if (known || text.length > 40) return known;
  const words = wordsIn(text);
  if (words.length > 4 || !outcomeOf(text)) return undefined;
  return /shoot.?out/i.test(text) ? "shootout" : words.some(isPenaltyWord) ? "penalty" : undefined;
}

/** Whether an event type is the keeper's own event, which names who faced the shot. */
export const isKeeperEvent = (text: string) =>
  /(?:^|')(?:goal ?keeper|penalty.?faced|reflexes|save|save.attempt)(?:$|')/i.test(text);

/** Whether these are WhoScored's types of event, where "Save" is the keeper's row and no shot. */
export const hasKeeperEvents = (types: readonly string[]) =>
  types.includes("PenaltyFaced") || (types.includes("SavedShot") && types.includes("Save"));

export const saysShootout = (text: string) =>
  situationOf(text) === "shootout" || /shoot.?out/i.test(text);

/** Whether a period is the shootout. Most feeds call it period 5, and Wyscout calls it P. */
export const isLastPeriod = (text: string) =>
  /^(?:5(?:\.0)?|P)$/.test(text) || saysShootout(text) || situationOf(text) === "penalty";

const isTrainingWord =
  wordList(`training, practice, practise, drill, drills, entrenamiento, entreno,
  treino, treinamento, entraînement, allenamento`);

export const saysTraining = (text: string) =>
  text.length < 30 && wordsIn(text).some(isTrainingWord);
