// The screens, what each needs of the files, and which one the address names.
import { ref } from "vue";
import type { Facts } from "./input.ts";

interface Screen {
  tab: string;
  title: string;
  offer: string;
  /** Says why the screen cannot be used with this data, or returns false if it can. A screen without this method needs no files. */
  whyUnavailable?(facts: Facts): string | false;
}

const needsTakers = ({ hasTakers }: Facts) =>
  !hasTakers && "This needs takers' records, and your files have only keepers.";

export const SCREENS: Record<ScreenName, Screen> = {
  rank: {
    tab: "Rank",
    title: "Rank takers and keepers",
    offer: "Who is best, once luck is allowed for.",
    whyUnavailable: () => false,
  },
  scout: {
    tab: "Scout",
    title: "Scout a player or a team",
    offer: "Their record, their form, and where they shoot or dive.",
    whyUnavailable: ({ hasKicks }) =>
      !hasKicks && "This needs a row for each kick, and your files have only each player's totals.",
  },
  plan: {
    tab: "Plan",
    title: "Plan a tie",
    offer: "Your order of takers, a card for your keeper, and a sheet for the bench.",
    whyUnavailable: needsTakers,
  },
  models: {
    tab: "Models",
    title: "Try a model",
    offer: "For analysts: write a model, and see if it forecasts better.",
    whyUnavailable: needsTakers,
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
  const { whyUnavailable } = SCREENS[name];
  return !whyUnavailable || (facts !== undefined && !whyUnavailable(facts));
}
