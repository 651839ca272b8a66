import {
  archiveLearners,
  countAvatars,
  createLearnerGroup,
  deleteLearnerGroup,
  listColleagues,
  readCareTeam,
  readCaseload,
  readCohorts,
  removeFromCareTeam,
  renameLearnerGroup,
  setGroupMembership,
  shareLearners,
  transferLearners,
} from "@playpath/clinic";
import {
  archiveInput,
  careTeamMemberInput,
  caseloadInput,
  colleagueInput,
  learnerGroupIdInput,
  learnerGroupNameInput,
  learnerIdInput,
  membershipInput,
  newLearnerGroupInput,
} from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const caseloadRouter = router({
  get: staffProcedure
    .input(caseloadInput)
    .query(({ ctx, input }) => readCaseload(ctx.staff, input)),

  cohorts: staffProcedure.query(({ ctx }) => readCohorts(ctx.staff)),

  avatars: staffProcedure.query(({ ctx }) => countAvatars(ctx.staff)),

  setArchived: staffProcedure
    .input(archiveInput)
    .mutation(({ ctx, input }) => archiveLearners(ctx.staff, input.learnerIds, input.archived)),

  colleagues: staffProcedure.query(({ ctx }) => listColleagues(ctx.staff)),

  careTeam: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readCareTeam(ctx.staff, input.learnerId)),

  share: staffProcedure
    .input(colleagueInput)
    .mutation(({ ctx, input }) => shareLearners(ctx.staff, input.learnerIds, input.staffId)),

  transfer: staffProcedure
    .input(colleagueInput)
    .mutation(({ ctx, input }) => transferLearners(ctx.staff, input.learnerIds, input.staffId)),

  removeFromCareTeam: staffProcedure
    .input(careTeamMemberInput)
    .mutation(({ ctx, input }) => removeFromCareTeam(ctx.staff, input.learnerId, input.staffId)),

  createGroup: staffProcedure
    .input(newLearnerGroupInput)
    .mutation(({ ctx, input }) => createLearnerGroup(ctx.staff, input.name, input.learnerIds)),

  renameGroup: staffProcedure
    .input(learnerGroupIdInput.extend(learnerGroupNameInput.shape))
    .mutation(({ ctx, input }) => renameLearnerGroup(ctx.staff, input.groupId, input.name)),

  setGroupDeleted: staffProcedure
    .input(learnerGroupIdInput.extend({ deleted: z.boolean() }))
    .mutation(({ ctx, input }) => deleteLearnerGroup(ctx.staff, input.groupId, input.deleted)),

  setMembership: staffProcedure
    .input(membershipInput)
    .mutation(({ ctx, input }) =>
      setGroupMembership(ctx.staff, input.groupId, input.learnerIds, input.member),
    ),
});
