// Getting a squad list right before it is used: which file is one, and whom each name means.
export { kindOfFile, readSquadList } from "./squad-lists.ts";
export {
  checkNames,
  type KnownPlayer,
  matcher,
  type NameCheck,
  searchPlayers,
} from "./squad-names.ts";
