import { type Activity, logEntryOf } from "@playpath/game-core";
import { concepts } from "@playpath/game-core/concepts";
import { type ConceptView, standing } from "@playpath/game-core/language";
import { type SetView, setTherapy, standingEvents } from "@playpath/game-core/set";
import { spaceWalking, type WalkView } from "@playpath/game-core/space-walking";
import type { describePlaySession } from "../../play/description";
import type { Happening, Screenplay, StoredEvent, StoredGroupEvent } from "./frame";
import { conceptStills } from "./stills/concepts";
import { groupStills, setStills } from "./stills/set";
import { walkStills } from "./stills/space-walking";

const ENDED = [{ what: "ended" }];

const logged = (rules: Activity) => (event: StoredEvent) => {
  const entry = logEntryOf(rules, event);
  return entry ? [entry] : event.kind === "stop" ? ENDED : [];
};

function inGroup({ kind, payload }: StoredGroupEvent): Happening[] {
  if (kind === "stop") return ENDED;
  if (kind === "override") {
    return [{ order: { name: payload.action, chosen: [] } }];
  }
  return [{ what: payload.correct ? "independent" : "wrong", ms: payload.latencyMs }];
}

const AT_TABLE = {
  isPaused: ({ paused }: SetView) => paused,
  isBlank: ({ puzzle }: SetView) => puzzle === null,
};

export const SCREENPLAYS: Record<ReturnType<typeof describePlaySession>["activity"], Screenplay> = {
  concepts: {
    isPaused: ({ paused }: ConceptView) => paused,
    isBlank: ({ trial }: ConceptView) => trial === null,
    standing,
    happeningsIn: logged(concepts),
    stillsOf: conceptStills,
  },
  space_walking: {
    isPaused: ({ phase }: WalkView) => phase === "paused",
    isBlank: ({ phase }: WalkView) => phase === "new",
    happeningsIn: logged(spaceWalking),
    stillsOf: walkStills,
  },
  set: {
    ...AT_TABLE,
    standing: standingEvents,
    happeningsIn: logged(setTherapy),
    stillsOf: setStills,
  },
  set_group: { ...AT_TABLE, happeningsIn: inGroup, stillsOf: groupStills },
};
