export const PRESSURES = {
  none: "None: every kick is alike",
  "must-score": "Takers do worse when a miss would lose",
  sartor: "Takers do worse when kicking second or behind",
};

export const RULES: Record<string, string> = {
  abab: "ABAB: the usual rule",
  abba: "ABBA: teams take turns to kick first",
  "abba-then-abab": "ABBA, then ABAB in sudden death",
  "thue-morse": "A longer pattern: AB BA BA AB",
  "catch-up": "Catch-up: ABBA, but a team that kicks first and loses the round goes first again",
  "behind-first": "The team that is behind kicks first",
  "adjusted-catch-up": "Catch-up, with B first in sudden death",
  "adjusted-behind-first": "Team behind first, with B first in sudden death",
  "m-n:5,4": "A needs 5 goals, B needs 4",
};
