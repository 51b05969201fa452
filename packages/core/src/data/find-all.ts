import { isSpotkickError, type Question, SpotkickError } from "../errors.ts";

/**
 * Looks up every listed player. If some names fail, it throws one error that asks about them all.
 */
export function findAll<Listed extends { player: string }, Found>(
  players: readonly Listed[],
  find: (player: Listed) => Found,
): Found[] {
  const messages = new Set<string>();
  const questions: Question[] = [];
  const found = players.flatMap((listed) => {
    try {
      return [find(listed)];
    } catch (error) {
      if (!isSpotkickError(error) || error.code !== "input") throw error;
      messages.add(error.message);
      const text = "Correct the name, or say that this player is not in the data:";
      questions.push({ option: "new", text, choices: [listed.player] });
      return [];
    }
  });
  if (messages.size === 0) return found;
  throw Object.assign(new SpotkickError("input", [...messages].join(" ")), { questions });
}
