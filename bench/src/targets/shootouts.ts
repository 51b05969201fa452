import { inNode, spotkick, typical } from "../measure.ts";
import { simulateInC } from "./peers.ts";
import { race, type Target } from "./target.ts";

/** The C program uses the printed Table III, rounded to three places, and we use the logit behind it. */
const ALLOWED = 0.001;

export function shootouts(): Target[] {
  const peer = simulateInC();
  const simulated = typical(() =>
    spotkick("shootout", "--pressure", "sartor", "--simulate", "100000000", "--format", "json"),
  );
  const solved = typical(() => inNode("solve"));
  const agreement = (winA: number) => peer && { gap: Math.abs(winA - peer.winA), allowed: ALLOWED };
  return [
    race(
      "Simulation",
      4,
      simulated.seconds,
      peer?.seconds,
      agreement(JSON.parse(simulated.stdout).simulation.winA),
    ),
    race("Exact shootout", 100_000, solved.seconds, peer?.seconds, agreement(solved.answer)),
  ];
}
