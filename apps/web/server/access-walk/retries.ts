// The walk repeats each mutation for the first caller whom its case lets in. These are for the
// mutations whose case lets nobody in: each gives a caller and an input that succeed.
import { randomUUID } from "node:crypto";
import {
  editStaff,
  enrolAuthenticator,
  inviteStaff,
  offerAuthenticator,
  readRecoveryCode,
  readReviewQueue,
} from "@playpath/clinic";
import { appCode, PASSWORD } from "@playpath/clinic/testing";

/** In a clinic of its own, so that the other cases' sign-ins and content are spared. */
const apart = (inputFor) => async (scene) => {
  const clinic = await scene.world.addClinic();
  return { staff: clinic.admin, input: await inputFor(clinic, scene.world) };
};

async function enrolment({ admin }, { clock }) {
  const { key, offer } = await offerAuthenticator(admin, PASSWORD);
  return { offer, code: appCode(key, clock.now) };
}

const person = (more) => ({
  name: "Test Staff",
  email: `${randomUUID()}@example.org`,
  isAdmin: true,
  isClinician: false,
  disciplines: [],
  ...more,
});

const milkIn = async ({ admin }) =>
  (await readReviewQueue(admin)).items.find(({ subject }) => subject.key === "milk").subject;

export const RETRIES = {
  "account.changePassword": apart(() => ({ current: PASSWORD, password: `${PASSWORD}, new` })),
  "account.enrolTotp": apart(enrolment),
  "account.replaceRecoveryCodes": apart(async (clinic, world) => {
    await enrolAuthenticator(clinic.admin, await enrolment(clinic, world));
    return { password: PASSWORD };
  }),
  "club.recover": async ({ world, callers }) => {
    const { code } = await readRecoveryCode((await world.addPlayer()).player);
    return { headers: callers.player, input: { code } };
  },
  "play.pair": ({ learner }) => ({ headers: {}, input: { token: learner.link.token } }),
  "releases.withdraw": apart(async (clinic) => {
    const { kind, key, version } = await milkIn(clinic);
    return { kind, key, checksum: version, reason: "Test" };
  }),
  "reviews.sign": apart(async (clinic) => {
    const { admin } = clinic;
    await editStaff(admin, person({ staffId: admin.id, disciplines: ["privacy"] }));
    const verdict = { verdict: "changes_requested", checked: [], comment: "Test" };
    return { decisions: [{ subject: await milkIn(clinic), discipline: "privacy", ...verdict }] };
  }),
  "signIn.redeemLink": async ({ here }) => {
    const { path } = await inviteStaff(here.admin, person());
    return { headers: {}, input: { token: path.split("#")[1], password: PASSWORD } };
  },
};

/** Why a second effect is impossible, for the mutations that the walk cannot repeat. */
export const CANNOT_REPEAT = {
  "goals.confirm": "It names the revision that it replaces.",
  "links.playHere": "It locks the sign-in, which then gets no answers.",
  "privacy.erase": "The learner has gone.",
  "releases.rollBack": "The newer releases are already withdrawn.",
  "setup.create": "It is refused once there is a clinic.",
  "signIn.forgotPassword": "An account has one link, which a second replaces.",
};
