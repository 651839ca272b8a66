import { concepts } from "@playpath/game-core/concepts";
import { type ConceptEvent, standing, type TrialEvent } from "@playpath/game-core/language";
import { COUNTED } from "../../play/counted";
import type { FileFormat } from "./file-format";
import type { StoredEvent } from "./pages";

/** In the contract's order, which the database does not keep. */
const KEYS: (keyof TrialEvent["payload"])[] = [
  "schema_version",
  "session_id",
  "session_seed",
  "concept_key",
  "node_key",
  "game_key",
  "language",
  "stimulus_asset_key",
  "choice_asset_keys",
  "target_index",
  "response_mode",
  "raw_response",
  "correct",
  "prompt_level",
  "attempt",
  "latency_ms",
  "difficulty",
  "clinician_override",
  "stop_reason",
  "timestamp_utc",
];

/** The contract has no key that could mark what does not count, so all of that is left out. */
export const jsonLines: FileFormat = {
  extension: "jsonl",
  mediaType: "application/jsonl; charset=utf-8",
  holds: { ...COUNTED, activity: concepts.key },
  needsEvents: true,
  page: ({ play, eventsOf }) =>
    play
      .flatMap((one) => standing(eventsOf(one) as readonly (ConceptEvent & StoredEvent)[]))
      .filter(({ kind }) => kind === "trial" || kind === "stop")
      .map(({ payload }) => `${JSON.stringify(payload, KEYS)}\n`)
      .join(""),
};
