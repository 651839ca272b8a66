import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { playPath } from "@playpath/game-core";
import { z } from "zod";
import { linkOrigin } from "../service";
import { learnerMutation, learnerQuery, staffMutation, staffProcedure, staffQuery } from "../trpc";

function addressesFor(requestOrigin: string) {
  const { origin, reach } = linkOrigin(requestOrigin);
  return {
    reach,
    /** Where the code is typed. */
    codePage: origin + playPath(),
    describe: (link: clinic.LinkSecrets | null) =>
      link && { url: origin + playPath(link.token), code: link.code, createdAt: link.createdAt },
  };
}

export const learnerRouters = {
  caseload: {
    get: staffQuery(inputs.caseloadInput, clinic.readCaseload),
    cohorts: staffProcedure.query(({ ctx }) => clinic.readCohorts(ctx.staff)),
    avatars: staffProcedure.query(({ ctx }) => clinic.countAvatars(ctx.staff)),
    setArchived: staffMutation(inputs.archiveInput, (staff, input) =>
      clinic.archiveLearners(staff, input.learnerIds, input.archived),
    ),
    colleagues: staffProcedure.query(({ ctx }) => clinic.listColleagues(ctx.staff)),
    careTeam: learnerQuery(clinic.readCareTeam),
    share: staffMutation(inputs.colleagueInput, (staff, input) =>
      clinic.shareLearners(staff, input.learnerIds, input.staffId),
    ),
    transfer: staffMutation(inputs.colleagueInput, (staff, input) =>
      clinic.transferLearners(staff, input.learnerIds, input.staffId),
    ),
    removeFromCareTeam: staffMutation(inputs.careTeamMemberInput, (staff, input) =>
      clinic.removeFromCareTeam(staff, input.learnerId, input.staffId),
    ),
    createGroup: staffMutation(inputs.newLearnerGroupInput, (staff, input) =>
      clinic.createLearnerGroup(staff, input.name, input.learnerIds),
    ),
    renameGroup: staffMutation(
      inputs.learnerGroupIdInput.extend(inputs.learnerGroupNameInput.shape),
      (staff, input) => clinic.renameLearnerGroup(staff, input.groupId, input.name),
    ),
    setGroupDeleted: staffMutation(
      inputs.learnerGroupIdInput.extend({ deleted: z.boolean() }),
      (staff, input) => clinic.deleteLearnerGroup(staff, input.groupId, input.deleted),
    ),
    setMembership: staffMutation(inputs.membershipInput, (staff, input) =>
      clinic.setGroupMembership(staff, input.groupId, input.learnerIds, input.member),
    ),
  },

  learners: {
    list: staffQuery(inputs.searchInput.optional(), clinic.listLearners),
    get: learnerQuery(clinic.readLearner),
    /** Changes nothing, but a query would put a name in an address, and so in a proxy's log. */
    similar: staffMutation(inputs.similarLearnersInput, clinic.findSimilarLearners),
    add: staffMutation(inputs.learnerInput, clinic.addLearner),
    edit: staffMutation(inputs.editLearnerInput, (staff, input) =>
      clinic.editLearner(staff, input.learnerId, input, input.version),
    ),
    lastChange: staffQuery(inputs.learnerPartInput, (staff, input) =>
      clinic.readLastChange(staff, input.learnerId, input.part),
    ),
    needs: learnerQuery(clinic.readNeeds),
    sampleGame: learnerQuery(clinic.readConceptSample),
    setAccessProfile: staffMutation(inputs.accessInput, (staff, input) =>
      clinic.setAccessProfile(staff, input.learnerId, input.accessProfile, input.version),
    ),
    setSafeguards: staffMutation(inputs.safeguardsInput, clinic.setSafeguards),
  },

  links: {
    get: staffProcedure.input(inputs.learnerIdInput).query(async ({ ctx, input }) => {
      const { describe, ...addresses } = addressesFor(ctx.origin);
      return { ...addresses, link: describe(await clinic.readLink(ctx.staff, input.learnerId)) };
    }),
    cards: staffProcedure.input(inputs.selectionInput).query(async ({ ctx, input }) => {
      const { describe, ...addresses } = addressesFor(ctx.origin);
      const cards = await clinic.readLinkCards(ctx.staff, input.learnerIds);
      return { ...addresses, cards: cards.map((card) => ({ ...card, link: describe(card.link) })) };
    }),
    devices: learnerQuery(clinic.readDevices),
    replace: staffProcedure.input(inputs.learnerIdInput).mutation(async ({ ctx, input }) => {
      await clinic.replaceLink(ctx.staff, input.learnerId);
    }),
    revoke: learnerMutation(clinic.revokeLink),
    /** Locks this sign-in, and gives the path at which to hand the device over. */
    playHere: staffProcedure.input(inputs.learnerIdInput).mutation(async ({ ctx, input }) => {
      const link = await clinic.readLink(ctx.staff, input.learnerId);
      if (!link)
        throw new clinic.Refusal("conflict", "This learner has no link. Make a new one first.");
      await clinic.lockSignIn(ctx.staff);
      return { path: playPath(link.token) };
    }),
  },

  ownContent: {
    photos: learnerQuery(clinic.listOwnPhotos),
    setPhotoRemoved: staffMutation(inputs.photoRemovalInput, clinic.setPhotoRemoved),
    board: learnerQuery(clinic.readOwnBoard),
    setButtonMeaning: staffMutation(inputs.buttonMeaningInput, clinic.setButtonMeaning),
    removeBoard: learnerMutation(clinic.removeOwnBoard),
  },
};
