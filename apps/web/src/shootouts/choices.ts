export const PRESSURES = {
  none: "None: every kick is alike",
  "must-score": "Worse when a miss would lose",
  sartor: "Worse when second or behind",
};

export const RULES: Record<string, string> = {
  abab: "ABAB: as in Law 10",
  abba: "ABBA: take turns to open",
  "abba-then-abab": "ABBA, then ABAB in sudden death",
  "thue-morse": "A longer pattern: AB BA BA AB",
  "catch-up": "Catch-up: turns, unless the opener alone missed",
  "behind-first": "The team behind opens",
  "adjusted-catch-up": "Catch-up, B opens sudden death",
  "adjusted-behind-first": "Behind opens, B opens sudden death",
  "m-n:5,4": "A needs 5 goals, B needs 4",
};
