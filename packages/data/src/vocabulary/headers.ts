// The headers that each field goes by, best first. Those after a bar are vague: they often mean
// something else, so their cells must bear them out. Case, accents, spaces, punctuation and filler
// words do not count, so "player" also covers "Player_Name". A field's own name always matches.

export const TAKER = `taker, shooter, kicker, schütze, schuetze, elfmeterschütze, lanzador, tirador,
  pateador, cobrador, ejecutor, ejecutante, batedor, tireur, tiratore, rigorista, nemer,
  strafschopnemer, penaltynemer, penalty taker, taken by`;
export const SCORER = `scorer, goalscorer, torschütze, goleador, marcador, artilheiro, buteur,
  marcatore, doelpuntenmaker`;
export const PLAYER = `${TAKER}, player, full name, player full name, shot player, spieler,
  spielername, spielerin, player(s), players, jugador, jugadora, nombre jugador, futbolista, jogador,
  jogadora, nome jogador, atleta, joueur, joueuse, nom joueur, giocatore, calciatore, speler
  | name, attacker, striker, footballer, athlete, nombre, nome, nom, naam, short name,
  player short name, web name, ${SCORER}`;
export const PLAYER_ID = `taker id, player id, shooter id, kicker id, player code, id player,
  spieler id, id jugador, jugador id, id jogador, atleta id, player-additional, -9999`;
export const PLAYER_LINK = `player href, player url, player link, url player, taker url, taker link,
  profile url | url, link, href, url fbref`;
export const KEEPER = `keeper, goalkeeper, gk, goalie, our keeper, opposing goalkeeper, opponent goalkeeper,
  opposition goalkeeper, opposing keeper, opponent keeper, opposition keeper, opp gk, shot goalkeeper,
  player gk, torwart, torhüter, portero, portera, arquero, guardameta, goleiro, guarda-redes, gardien,
  gardien but, portiere, doelman`;
export const KEEPER_ID =
  "keeper id, goalkeeper id, gk id, goalie id, shot goalkeeper id, player id gk";
export const GIVEN_NAME = "first name, forename, vorname, prénom, voornaam";
export const FAMILY_NAME = `last name, surname, second name, nachname, apellido, apellidos, sobrenome,
  cognome, achternaam`;
export const BORN = `birth year, year of birth, date of birth, birth date, dob, geboren, jahrgang,
  geburtsdatum, nacimiento, fecha nacimiento, nascimento, naissance, date naissance, nascita,
  data nascita, geboortedatum`;

export const TEAM = `squad, club, team title, taker team, player team, kicker team, shooter team,
  ptclub, verein, mannschaft, equipo, equipa, equipe, clube, squadra, ploeg, selección, seleção
  | team id, club id, tm id, contestant id`;
export const OPPONENT = `opposition, opp, rival, against, opponent team, opposing team, keeper team,
  goalkeeper team, gkclub, gegner, oponente, equipo rival, adversário, adversaire, avversario,
  tegenstander`;
export const HOME = `home, h team, heim, heimmannschaft, local, equipo local, mandante, domicile, casa,
  thuis`;
export const AWAY = `away, a team, gast, auswärts, gastmannschaft, visitante, equipo visitante,
  extérieur, trasferta, ospite, uit`;
export const SEASON = `saison, spielzeit, season start, season start year, season end year, temporada,
  época, stagione, seizoen | year, jahr, año, année, anno, jaar`;
export const COMPETITION = `comp, league, tournament, wettbewerb, liga, competición, competencia,
  torneo, competição, campeonato, championnat, competizione, campionato, competitie`;
export const DATE = `match date, game date, datum, spieldatum, date time, fecha, fecha partido
  | data, kickoff, kickoff time, date utc`;
export const MATCH = `match id, game id, fixture id, spiel id, id match, id partido, partida id,
  shootout id, match, game, fixture, spiel, partido, jogo, partida, partita, wedstrijd, match url, game url`;

// Beside a word for penalty, as in "Penalty goals" or "Rigori tirati", a vague count is a sure one.
export const TAKEN = `pkatt, total penalties, elfmeter gesamt, penaltis totales, total penaltis,
  rigori totali, geschossen, ausgeführt, lanzados, tirados, pateados, ejecutados, cobrados, batidos,
  tirés, tirati, calciati, genomen
  | attempts, attempted, att, attempt count, versuche, intentos, lanzamientos, tentativas, cobranças,
  tentatives, tentés, tentativi, pogingen, penalties, penaltys, penalty kicks, pens, pks, elfmeter,
  elfm, strafstöße, 11m, penaltis, penales, rigori, strafschoppen, kicks, total, gesamt, insgesamt,
  anzahl, totale, totaal, aantal, shots, tiros, tirs, tiri, s, rc`;
export const SCORED = `pk, shopk, elfmetertore, verwandelt, verwandelte, davon verwandelt, converted,
  convertidos, transformados, transformés, trasformati, realizzati, benut, benutte, r+
  | successful, success, made, score, conversions, getroffen, treffer, marcados, anotados, aciertos,
  marqués, réussis, segnati, gescoord, raak, goals, goals scored, tore, goles, gols, golos, buts, gol,
  reti, doelpunten, g`;
export const SAVED = `pksv, gehalten, gehaltene, parados, atajados, detenidos, defendidos, arrêtés,
  parati, gestopt, gestopte, gk pens saved
  | saves, save, stopped, paradas, parado, atajado, defesas, arrêts, parate, parato, reddingen`;
export const OFF_TARGET =
  "off target, wide, daneben, fuera, desviados, fora, hors cadre, fuori, naast";
export const MISSED = `pkm, gk pens missed | misses, miss, ${OFF_TARGET}`;
/** Saved and missed together, unless another column counts the saves. */
export const FAILED = `not scored, not converted, verschossen, verschossene, vergeben,
  nicht verwandelt, fallados, errados, falhados, ratés, manqués, sbagliati, falliti, gemist, gemiste
  | unsuccessful, fails, fallos, perdidos`;
export const FAILURE_FLAG = `${MISSED}, ${FAILED.replace("|", ",")}, failed, fallado, errado`;
/** Cells such as "12/15". It is looked for under the headers of `taken` and `scored` too. */
export const RECORD = `scored/taken, converted/taken, pk/pkatt, verwandelt/geschossen,
  elfmetertore/elfmeter, bilanz, elfmeterbilanz, elfmeterquote`;
export const CONVERSION = `| conversion, conversion %, conversion rate, success rate, success %, %`;

export const FACED = "gk pens att, enfrentados, recibidos, affrontati | against";
export const CONCEDED = `pka, gk pens allowed, non-saved, not saved, nicht gehalten, kassiert,
  encajados, sofridos, encaissés, subiti | allowed, goals conceded, goals against, gegentore`;

export const OUTCOME = `shot outcome, kick outcome, shot result, kick result, ausgang, is goal, goal,
  shot is goal, scored, converted, goal scored, verwandelt, tor, gol, golo, convertido, marcado,
  anotado, but, marqué, segnato, gescoord, doelpunt, esito, desenlace, uitkomst
  | result, success, successful, made, score, ergebnis, resultat, resultado, risultato, resultaat`;

export const KICK_ID = "penalty kick id, penalty id, shot id, game event id, id, event id";
export const VIDEO = "video url, video link, clip, clip url, clip link";
export const TRAINING = "in training, practice, entrenamiento, treino, entraînement, allenamento";
export const SHOOTOUT = `penalty shootout, in shootout, shootout penalty, pso, elfmeterschießen, tanda,
  tanda penaltis, tirs au but, strafschoppenserie`;
export const PERIOD = `period id, match period, half, event half, match half, periodo, période
  | phase, fase, stage, moment`;
export const KICK = `kick number, kick no, kick order, penalty number, penalty no, penalty order,
  shootout order, shot order, kick index | order, sequence, round, shot number, orden, ordem, ordre, ordine`;
export const FIRST = "first shooter, kicked first, kicks first, shot first, went first, first team";

export const FOOT = `body part, body part type, shot body part, shot body type, kick foot, kicker foot,
  taker foot, kicking foot, shot foot, preferred foot, strong foot, footed, footedness, fuß, fuss, pie,
  pied, pie dominante | shot type`;
const inEitherView = (headers: string) =>
  ["keeper's", "keeper", "gk", "taker's"].map((whose) =>
    headers.replace(/,|$/g, ` ${whose} view,`),
  );
/** Sofascore's and Wyscout's headers for a part of the goal, and Opta's for a part of the pitch. */
export const PROVIDERS_ZONE = "goal mouth location, shot goal zone, goal zone";
export const PITCH_ZONE = "zone, location, shot zone, shot location";
export const SHOT_SIDE = `${PROVIDERS_ZONE}, shot direction, shot placement, kick direction, kick side,
  kicker side, kicker dir, shot dir, kick dir, ecke, ${inEitherView("shot side, side, direction")}
  | placement, where, aim, direction, side, corner, zona, ${PITCH_ZONE}`;
export const DIVE = `dive direction, dive side, keeper dive, keeper dive direction, keeper side,
  keeper direction, keeper dir, goalkeeper dive, goalkeeper side, goalie side, gk dive, gk dive direction,
  gk direction, keeper went, keeper dived, ${inEitherView("dive, keeper dive")} | keeper, goalkeeper, gk`;
/** Providers' headers for where the ball crossed the line, by their units. "_" stands for y or z. */
export const COORDINATES = {
  opta: "goal mouth _, goal mouth coordinates _, goal mouth _ coordinate",
  statsbomb: "shot end location _, end location _",
  fotmob: "goal crossed _",
};

/** Columns that say what kind of shot or event a row is. */
export const SITUATION = `shot type, shot situation, set piece type, set piece, sub event, sub type,
  type primary, spielsituation, situación, situação, situazione
  | type, event type, event, action type, action, play type, type of play, detail, type text, phase,
  context, category, kind, penalty type, tipo, typ, art, soort`;
/** Columns of yes and no that mark the penalties among other shots. */
export const PENALTY_FLAG = `is penalty, penalty, penalty shot, shot penalty, penalty kick, pen, pk,
  elfmeter, penalti, penal, rigore, strafschop`;

/** Headers of figures about a whole season, or of facts about a player. They count no penalties. */
export const SEASON_STATS = `assists, ast, minutes, min, mins, minutes played, apps, appearances,
  matches, matches played, games, games played, mp, gp, starts, gls, sh, sot, shots on target, xg,
  yellow cards, red cards, points, pts, spiele, einsätze, vorlagen, partidos, pj, asistencias, jogos,
  assistências, matchs, presenze, wedstrijden`;
export const OTHER_FACTS = `age, alter, edad, idade, età, leeftijd, height, weight, gender, sex, foot,
  footed, nation, nationality, country, position, pos, poste, posición, ruolo, shirt, shirt number, number, minute, round,
  stage, week, matchday, home, away, is home, venue, stadium, city, referee, won, win, winner, wins,
  own goal, on target, var, captain, notes, note, comment, zone, direction, side`;

/** Columns that only number the rows, and so are not kept. */
export const ROW_NUMBERS = "rk, rank, ranker, #, no, nr, pl, platz, rang, index, row, level 0";

/** Words that add nothing to a header, among them FBref's upper row as in "Standard_PK". */
export const FILLERS = `name, names, display, displayname, standard, performance, stats, statistics,
  total, totals, overall, count, kicks, is, was, of, the, de, del, di, do, du, des, su, sur, x, y`;
