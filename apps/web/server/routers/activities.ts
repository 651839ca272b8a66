import {
  readConceptPlaySession,
  readConceptResults,
  readSetPlaySession,
  readSetResults,
  readWalkPlaySession,
  readWalkResults,
} from "@playpath/clinic";
import { periodInput } from "@playpath/clinic/inputs";
import { playSessionQuery, router, staffQuery } from "../trpc";

export const conceptsRouter = router({
  results: staffQuery(periodInput, (staff, input) =>
    readConceptResults(staff, input.learnerId, input.back),
  ),
  playSession: playSessionQuery(readConceptPlaySession),
});

export const spaceWalkingRouter = router({
  results: staffQuery(periodInput, (staff, input) =>
    readWalkResults(staff, input.learnerId, input.back),
  ),
  playSession: playSessionQuery(readWalkPlaySession),
});

export const setRouter = router({
  results: staffQuery(periodInput, (staff, input) =>
    readSetResults(staff, input.learnerId, input.back),
  ),
  playSession: playSessionQuery(readSetPlaySession),
});
