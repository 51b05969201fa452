import type { Side } from "@spotkick/shootout";
import { computed, reactive, watch } from "vue";
import type { Input } from "../jobs/read.ts";
import { useJob } from "../work/jobs.ts";
import { snapshot, work } from "../work/work.ts";

/** Keeps checking one team's squad names against the data. It pauses while `sideOf` returns undefined. */
export function useNameChecks(input: Input, sideOf: () => Side | undefined) {
  const side = computed(sideOf);
  const list = computed(
    () => side.value && snapshot({ squad: work[side.value].members, newcomers: work.newcomers }),
  );
  const job = useJob("checkSquad", () => list.value && { input, ...list.value });
  const hasUnconfirmed = computed(() => job.output?.some(({ choices }) => choices) ?? false);
  // A player who was marked as having no record loses that mark once the files have kicks for them.
  watch(
    () => job.output,
    (checks = []) => {
      const arrived = checks.filter(({ hasArrived }) => hasArrived).map(({ player }) => player);
      if (arrived.length > 0)
        work.newcomers = work.newcomers.filter((name) => !arrived.includes(name));
    },
  );
  return reactive({
    side,
    job,
    hasUnconfirmed,
    /** The squad once every name is confirmed, and undefined until then. */
    settled: computed(() => (job.isCurrent() && !hasUnconfirmed.value ? list.value : undefined)),
  });
}

export type NameChecks = ReturnType<typeof useNameChecks>;
