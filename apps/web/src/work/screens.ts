// The screens, what each needs of the files, and which one the address names.
import { ref } from "vue";
import type { Facts } from "./input.ts";

interface Screen {
  tab: string;
  title: string;
  offer: string;
  /** Why these files do not allow it, if they do not. Left out, it needs no files. */
  lack?(facts: Facts): string | false;
}

const needsTakers = ({ hasTakers }: Facts) => !hasTakers && "These files have only keepers.";

export const SCREENS: Record<ScreenName, Screen> = {
  rank: {
    tab: "Rank",
    title: "Rank takers and keepers",
    offer: "Who is best, once luck is allowed for.",
    lack: () => false,
  },
  scout: {
    tab: "Scout",
    title: "Scout a player or a team",
    offer: "Their record, their form, and where they shoot or dive.",
    lack: ({ hasKicks }) =>
      !hasKicks && "This needs a row for each kick, and these files have totals.",
  },
  plan: {
    tab: "Plan",
    title: "Plan a tie",
    offer: "Your order of takers, a card for your keeper, and a sheet for the bench.",
    lack: needsTakers,
  },
  models: {
    tab: "Models",
    title: "Try a model",
    offer: "For analysts: write a model, and see if it forecasts better.",
    lack: needsTakers,
  },
  shootouts: {
    tab: "Shootouts",
    title: "Explore shootouts",
    offer: "The odds at any score, under any rule.",
  },
};

export type ScreenName = "rank" | "scout" | "plan" | "models" | "shootouts";

function named(): ScreenName | "files" {
  const name = location.hash.slice(1);
  return Object.hasOwn(SCREENS, name) ? (name as ScreenName) : "files";
}

export const screen = ref(named());
addEventListener("hashchange", () => {
  screen.value = named();
});

export function show(name: ScreenName | "files"): void {
  location.hash = name;
}

export function isOffered(name: ScreenName, facts: Facts | undefined): boolean {
  const { lack } = SCREENS[name];
  return !lack || (facts !== undefined && !lack(facts));
}
