import {
  addLearner,
  archiveLearners,
  countAvatars,
  createLearnerGroup,
  deleteLearnerGroup,
  editLearner,
  findSimilarLearners,
  type LinkSecrets,
  listColleagues,
  listLearners,
  listOwnPhotos,
  lockSignIn,
  Refusal,
  readCareTeam,
  readCaseload,
  readCohorts,
  readConceptSample,
  readDevices,
  readLastChange,
  readLearner,
  readLink,
  readLinkCards,
  readNeeds,
  readOwnBoard,
  removeFromCareTeam,
  removeOwnBoard,
  renameLearnerGroup,
  replaceLink,
  revokeLink,
  setAccessProfile,
  setButtonMeaning,
  setGroupMembership,
  setPhotoRemoved,
  setSafeguards,
  shareLearners,
  transferLearners,
} from "@playpath/clinic";
import {
  accessInput,
  archiveInput,
  buttonMeaningInput,
  careTeamMemberInput,
  caseloadInput,
  colleagueInput,
  editLearnerInput,
  learnerGroupIdInput,
  learnerGroupNameInput,
  learnerIdInput,
  learnerInput,
  learnerPartInput,
  membershipInput,
  newLearnerGroupInput,
  photoRemovalInput,
  safeguardsInput,
  searchInput,
  selectionInput,
  similarLearnersInput,
} from "@playpath/clinic/inputs";
import { playPath } from "@playpath/game-core";
import { z } from "zod";
import { linkOrigin } from "../environment";
import {
  learnerMutation,
  learnerQuery,
  router,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

export const caseloadRouter = router({
  get: staffQuery(caseloadInput, readCaseload),
  cohorts: staffProcedure.query(({ ctx }) => readCohorts(ctx.staff)),
  avatars: staffProcedure.query(({ ctx }) => countAvatars(ctx.staff)),
  setArchived: staffMutation(archiveInput, (staff, input) =>
    archiveLearners(staff, input.learnerIds, input.archived),
  ),
  colleagues: staffProcedure.query(({ ctx }) => listColleagues(ctx.staff)),
  careTeam: learnerQuery(readCareTeam),
  share: staffMutation(colleagueInput, (staff, input) =>
    shareLearners(staff, input.learnerIds, input.staffId),
  ),
  transfer: staffMutation(colleagueInput, (staff, input) =>
    transferLearners(staff, input.learnerIds, input.staffId),
  ),
  removeFromCareTeam: staffMutation(careTeamMemberInput, (staff, input) =>
    removeFromCareTeam(staff, input.learnerId, input.staffId),
  ),
  createGroup: staffMutation(newLearnerGroupInput, (staff, input) =>
    createLearnerGroup(staff, input.name, input.learnerIds),
  ),
  renameGroup: staffMutation(
    learnerGroupIdInput.extend(learnerGroupNameInput.shape),
    (staff, input) => renameLearnerGroup(staff, input.groupId, input.name),
  ),
  setGroupDeleted: staffMutation(
    learnerGroupIdInput.extend({ deleted: z.boolean() }),
    (staff, input) => deleteLearnerGroup(staff, input.groupId, input.deleted),
  ),
  setMembership: staffMutation(membershipInput, (staff, input) =>
    setGroupMembership(staff, input.groupId, input.learnerIds, input.member),
  ),
});

export const learnersRouter = router({
  list: staffQuery(searchInput.optional(), listLearners),
  get: learnerQuery(readLearner),
  /** Changes nothing, but a query would put a name in an address, and so in a proxy's log. */
  similar: staffMutation(similarLearnersInput, findSimilarLearners),
  add: staffMutation(learnerInput, addLearner),
  edit: staffMutation(editLearnerInput, (staff, input) =>
    editLearner(staff, input.learnerId, input, input.version),
  ),
  lastChange: staffQuery(learnerPartInput, (staff, input) =>
    readLastChange(staff, input.learnerId, input.part),
  ),
  needs: learnerQuery(readNeeds),
  sampleGame: learnerQuery(readConceptSample),
  setAccessProfile: staffMutation(accessInput, (staff, input) =>
    setAccessProfile(staff, input.learnerId, input.accessProfile, input.version),
  ),
  setSafeguards: staffMutation(safeguardsInput, setSafeguards),
});

function addressesFor(requestOrigin: string) {
  const { origin, reach } = linkOrigin(requestOrigin);
  return {
    reach,
    /** Where the code is typed. */
    codePage: origin + playPath(),
    describe: (link: LinkSecrets | null) =>
      link && { url: origin + playPath(link.token), code: link.code, createdAt: link.createdAt },
  };
}

export const linksRouter = router({
  get: staffProcedure.input(learnerIdInput).query(async ({ ctx, input }) => {
    const { describe, ...addresses } = addressesFor(ctx.origin);
    return { ...addresses, link: describe(await readLink(ctx.staff, input.learnerId)) };
  }),
  cards: staffProcedure.input(selectionInput).query(async ({ ctx, input }) => {
    const { describe, ...addresses } = addressesFor(ctx.origin);
    const cards = await readLinkCards(ctx.staff, input.learnerIds);
    return { ...addresses, cards: cards.map((card) => ({ ...card, link: describe(card.link) })) };
  }),
  devices: learnerQuery(readDevices),
  replace: staffProcedure.input(learnerIdInput).mutation(async ({ ctx, input }) => {
    await replaceLink(ctx.staff, input.learnerId);
  }),
  revoke: learnerMutation(revokeLink),
  /** Locks this sign-in, and gives the path at which to hand the device over. */
  playHere: staffProcedure.input(learnerIdInput).mutation(async ({ ctx, input }) => {
    const link = await readLink(ctx.staff, input.learnerId);
    if (!link) throw new Refusal("conflict", "This learner has no link. Make a new one first.");
    await lockSignIn(ctx.staff);
    return { path: playPath(link.token) };
  }),
});

export const ownContentRouter = router({
  photos: learnerQuery(listOwnPhotos),
  setPhotoRemoved: staffMutation(photoRemovalInput, setPhotoRemoved),
  board: learnerQuery(readOwnBoard),
  setButtonMeaning: staffMutation(buttonMeaningInput, setButtonMeaning),
  removeBoard: learnerMutation(removeOwnBoard),
});
