import type { SquadMember } from "@spotkick/core";

const outfield = (status: SquadMember["status"], names: string[]): SquadMember[] =>
  names.map((player) => ({ player, role: "outfield", status }));

/** The bundled table has no keepers, so these keepers' rates are made up. */
const keeper = (player: string, status: SquadMember["status"], concedes: number): SquadMember => ({
  player,
  role: "keeper",
  status,
  rate: 0.6,
  concedes,
});

/** Two teams that never met, picked from the bundled Bundesliga table. */
export const EXAMPLE_SQUADS = {
  squad: [
    ...outfield("on", [
      "Thomas Müller",
      "Serge Gnabry",
      "Leon Goretzka",
      "Nils Petersen",
      "Robert Lewandowski",
      "Vincenzo Grifo",
      "Jonas Hofmann",
      "Roland Sallai",
      "Klaas-Jan Huntelaar",
      "Newcomer 1",
    ]),
    keeper("Keeper 1", "on", 0.78),
    ...outfield("bench", ["Max Kruse", "Daniel Brosinski", "Davie Selke"]),
    keeper("Keeper 2", "bench", 0.77),
  ],
  opponent: [
    ...outfield("on", [
      "Andrej Kramaric",
      "Marco Reus",
      "André Silva",
      "Wout Weghorst",
      "Emil Forsberg",
      "Daniel Caligiuri",
      "Marcel Sabitzer",
      "Jadon Sancho",
      "Steven Zuber",
      "Luka Jovic",
    ]),
    keeper("Keeper 3", "on", 0.78),
  ],
};
