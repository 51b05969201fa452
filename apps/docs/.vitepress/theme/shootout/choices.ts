export const PRESSURES = {
  none: "None: each scores at his own rate",
  "must-score": "Worse when a miss would lose",
  sartor: "Sartor's: worse second or behind",
};

export const RULES = {
  abab: "ABAB: as in Law 10",
  abba: "ABBA: take turns to open",
  "abba-then-abab": "ABBA, then ABAB in sudden death",
  "thue-morse": "Thue-Morse: AB BA BA AB",
  "catch-up": "Catch-up",
  "behind-first": "The team behind opens",
  "adjusted-catch-up": "Catch-up, B opens sudden death",
  "adjusted-behind-first": "Behind opens, B opens sudden death",
  "m-n:5,4": "A needs 5 goals, B needs 4",
};
