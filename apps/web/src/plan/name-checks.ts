import type { Side } from "@spotkick/shootout";
import { computed, reactive, watch } from "vue";
import type { Input } from "../jobs/read.ts";
import { useJob } from "../work/jobs.ts";
import { plain, work } from "../work/work.ts";

/** Looks up the names of a side's squad, for as long as `sideOf` gives a side. */
export function useNameChecks(input: Input, sideOf: () => Side | undefined) {
  const side = computed(sideOf);
  const list = computed(
    () => side.value && plain({ squad: work[side.value].members, newcomers: work.newcomers }),
  );
  const job = useJob("checkSquad", () => list.value && { input, ...list.value });
  const inDoubt = computed(() => job.output?.some(({ choices }) => choices) ?? false);
  // Last week's answer must not hide this week's kicks.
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
    inDoubt,
    /** The squad, once none of its names is in doubt. */
    settled: computed(() => (job.isCurrent() && !inDoubt.value ? list.value : undefined)),
  });
}

export type NameChecks = ReturnType<typeof useNameChecks>;
