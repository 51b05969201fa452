/** The code of the match sheet's live mode, for `matchSheet`. It is bundled from `live/` at build time. */
declare const liveScript: string;
export default liveScript;
