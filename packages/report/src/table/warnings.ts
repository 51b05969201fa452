import {
  type Dataset,
  type Fit,
  type IncompleteFeed,
  likelyIncompleteFeeds,
  listed,
} from "@spotkick/core";

const FEEDS_NAMED = 3;

function nameOf({ competition, shootout, whole, seasons, scored, taken }: IncompleteFeed): string {
  const name = [
    competition,
    !whole && seasons.length > 0 && `season ${seasons[0]}`,
    shootout && "shootouts",
  ].filter(Boolean);
  return `${name.join(", ") || "the kicks with no competition"} (${scored} goals from ${taken} kicks)`;
}

/** A sentence that names the parts of the data whose failures were not all logged, if it has any. */
export function describeIncompleteFeeds({ kicks }: Dataset): string | undefined {
  const feeds = likelyIncompleteFeeds(kicks);
  if (feeds.length === 0) return undefined;
  return `Failed kicks seem to be missing from ${listed(feeds.map(nameOf), FEEDS_NAMED)}.`;
}

/** A fit's own warnings, and those about what it was given. */
export function warningsOf({ record, outcomeCovariates }: Fit): string[] {
  const warnings = [...record.warnings];
  const feeds = describeIncompleteFeeds(record.data);
  if (feeds) {
    const handling = record.diagnostics.incompleteFeeds
      ? "The estimates allow for that: goals there count for little or nothing."
      : `This fit of ${record.model} may take those goals at face value. The model crossed allows for them.`;
    warnings.push(`${feeds} ${handling}`);
  }
  if (outcomeCovariates.length > 0) {
    warnings.push(
      `${record.model} uses covariates that depend on the outcomes (${outcomeCovariates.join(", ")}). It can fit the past well and still forecast badly: check it with \`spotkick compare\`.`,
    );
  }
  return warnings;
}
