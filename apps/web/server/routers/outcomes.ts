import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { CONCERNS } from "@playpath/game-core";
import { z } from "zod";
import { learnerQuery, playSessionQuery, staffMutation, staffProcedure, staffQuery } from "../trpc";

export const outcomeRouters = {
  today: {
    get: staffQuery(inputs.todayInput.optional(), clinic.readToday),
    concerns: staffProcedure.query(({ ctx }) => clinic.unseenConcerns(ctx.staff)),
  },

  history: {
    list: staffQuery(inputs.learnerIdInput.extend({ cursor: z.uuid().nullish() }), (staff, input) =>
      clinic.listPlaySessions(staff, input.learnerId, input.cursor),
    ),
    get: playSessionQuery(clinic.readPlaySession),
    replay: playSessionQuery(clinic.readReplay),
    exclude: staffMutation(inputs.exclusionInput, clinic.excludePlaySession),
    markConcernSeen: staffMutation(
      inputs.playSessionIdInput.extend({ concern: z.enum(CONCERNS).optional() }),
      (staff, input) => clinic.markConcernSeen(staff, input.playSessionId, input.concern),
    ),
    markLostConcernSeen: staffMutation(
      inputs.learnerIdInput.extend(inputs.playSessionIdInput.shape),
      (staff, input) => clinic.markLostConcernSeen(staff, input.learnerId, input.playSessionId),
    ),
    setAside: learnerQuery(clinic.readSetAside),
    dismissQuarantined: staffMutation(
      inputs.learnerIdInput.extend({ through: z.iso.datetime() }),
      (staff, input) => clinic.dismissQuarantined(staff, input.learnerId, input.through),
    ),
    settleHeld: staffMutation(
      inputs.learnerIdInput.extend({ accept: z.boolean() }),
      (staff, input) => clinic.settleHeldEvents(staff, input.learnerId, input.accept),
    ),
  },

  goals: {
    list: staffQuery(inputs.periodInput, (staff, input) =>
      clinic.readGoals(staff, input.learnerId, input.back),
    ),
    set: staffMutation(inputs.goalInput, clinic.setGoal),
    edit: staffMutation(inputs.goalEditInput, clinic.editGoal),
    choosePhase: staffMutation(inputs.phaseInput, clinic.choosePhase),
    confirm: staffMutation(inputs.seenGoalInput, clinic.confirmMastery),
    acknowledgeRework: staffMutation(
      inputs.seenGoalInput.omit({ revision: true }),
      (staff, input) => clinic.acknowledgeRework(staff, input.assignmentId, input.goalId),
    ),
    setClosed: staffMutation(inputs.goalClosingInput, (staff, input) =>
      clinic.closeGoal(staff, input, input.closed),
    ),
  },

  evidence: {
    get: staffQuery(inputs.evidenceInput, clinic.readEvidence),
  },

  notes: {
    list: staffQuery(inputs.learnerIdInput.extend({ cursor: z.uuid().nullish() }), (staff, input) =>
      clinic.listNotes(staff, input.learnerId, input.cursor),
    ),
    versions: staffQuery(inputs.noteVersionsInput, clinic.listNoteVersions),
    save: staffMutation(inputs.noteInput, clinic.saveNote),
  },

  reports: {
    forDays: staffQuery(inputs.reportInput, clinic.readReport),
    sinceLastNote: learnerQuery(clinic.readReportSinceNote),
  },

  exports: {
    /** It changes nothing, but a selection of learners can be too long for a query's address. */
    size: staffMutation(inputs.exportInput, clinic.sizeExport),
  },

  results: {
    list: staffQuery(inputs.resultsInput, clinic.readResults),
    playSession: playSessionQuery(clinic.readPlaySessionResults),
  },
};
