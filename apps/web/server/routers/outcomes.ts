import {
  acknowledgeRework,
  choosePhase,
  closeGoal,
  confirmMastery,
  dismissQuarantined,
  editGoal,
  excludePlaySession,
  listNotes,
  listNoteVersions,
  listPlaySessions,
  markConcernSeen,
  markLostConcernSeen,
  readEvidence,
  readGoals,
  readPlaySession,
  readPlaySessionResults,
  readReplay,
  readReport,
  readReportSinceNote,
  readResults,
  readSetAside,
  readToday,
  saveNote,
  setGoal,
  settleHeldEvents,
  sizeExport,
  unseenConcerns,
} from "@playpath/clinic";
import {
  evidenceInput,
  exclusionInput,
  exportInput,
  goalClosingInput,
  goalEditInput,
  goalInput,
  learnerIdInput,
  noteInput,
  noteVersionsInput,
  periodInput,
  phaseInput,
  playSessionIdInput,
  reportInput,
  resultsInput,
  seenGoalInput,
  todayInput,
} from "@playpath/clinic/inputs";
import { CONCERNS } from "@playpath/game-core";
import { z } from "zod";
import {
  learnerQuery,
  playSessionQuery,
  router,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

export const todayRouter = router({
  get: staffQuery(todayInput.optional(), readToday),
  concerns: staffProcedure.query(({ ctx }) => unseenConcerns(ctx.staff)),
});

export const historyRouter = router({
  list: staffQuery(learnerIdInput.extend({ cursor: z.uuid().nullish() }), (staff, input) =>
    listPlaySessions(staff, input.learnerId, input.cursor),
  ),
  get: playSessionQuery(readPlaySession),
  replay: playSessionQuery(readReplay),
  exclude: staffMutation(exclusionInput, excludePlaySession),
  markConcernSeen: staffMutation(
    playSessionIdInput.extend({ concern: z.enum(CONCERNS).optional() }),
    (staff, input) => markConcernSeen(staff, input.playSessionId, input.concern),
  ),
  markLostConcernSeen: staffMutation(
    learnerIdInput.extend(playSessionIdInput.shape),
    (staff, input) => markLostConcernSeen(staff, input.learnerId, input.playSessionId),
  ),
  setAside: learnerQuery(readSetAside),
  dismissQuarantined: staffMutation(
    learnerIdInput.extend({ through: z.iso.datetime() }),
    (staff, input) => dismissQuarantined(staff, input.learnerId, input.through),
  ),
  settleHeld: staffMutation(learnerIdInput.extend({ accept: z.boolean() }), (staff, input) =>
    settleHeldEvents(staff, input.learnerId, input.accept),
  ),
});

export const goalsRouter = router({
  list: staffQuery(periodInput, (staff, input) => readGoals(staff, input.learnerId, input.back)),
  set: staffMutation(goalInput, setGoal),
  edit: staffMutation(goalEditInput, editGoal),
  choosePhase: staffMutation(phaseInput, choosePhase),
  confirm: staffMutation(seenGoalInput, confirmMastery),
  acknowledgeRework: staffMutation(seenGoalInput.omit({ revision: true }), (staff, input) =>
    acknowledgeRework(staff, input.assignmentId, input.goalId),
  ),
  setClosed: staffMutation(goalClosingInput, (staff, input) =>
    closeGoal(staff, input, input.closed),
  ),
});

export const evidenceRouter = router({
  get: staffQuery(evidenceInput, readEvidence),
});

export const notesRouter = router({
  list: staffQuery(learnerIdInput.extend({ cursor: z.uuid().nullish() }), (staff, input) =>
    listNotes(staff, input.learnerId, input.cursor),
  ),
  versions: staffQuery(noteVersionsInput, listNoteVersions),
  save: staffMutation(noteInput, saveNote),
});

export const reportsRouter = router({
  forDays: staffQuery(reportInput, readReport),
  sinceLastNote: learnerQuery(readReportSinceNote),
});

export const exportsRouter = router({
  /** It changes nothing, but a selection of learners can be too long for a query's address. */
  size: staffMutation(exportInput, sizeExport),
});

export const resultsRouter = router({
  list: staffQuery(resultsInput, readResults),
  playSession: playSessionQuery(readPlaySessionResults),
});
