import { listPlaySessions, loadRoom, openGroup, settleRoom } from "@playpath/clinic";
import { ANY_STAFF, byId, CASELOAD, ONE_LEARNER, playOf } from "../callers";

const groupOf = ({ learnerId }) => ({
  learnerIds: [learnerId],
  cooperative: true,
  clinicianPlays: false,
  boardSize: 12,
  smallDeck: false,
  timeLimitMs: null,
  acknowledgePilot: true,
});
async function playInGroup({ world, owner, learner: { learnerId } }) {
  const { operator } = world.service;
  const { roomId } = await openGroup(owner, groupOf({ learnerId }));
  const events = [
    { type: "dealt", round: 1, at: world.clock.now, present: [`learner:${learnerId}`] },
  ];
  await settleRoom(operator, roomId, { ...(await loadRoom(operator, roomId)), events });
  return (await listPlaySessions(owner, learnerId)).playSessions[0].id;
}

export const cases = {
  "groups.list": [
    CASELOAD,
    ({ owner, ids }) => openGroup(owner, groupOf(ids)).then(() => undefined),
    "owner",
  ],
  "groups.open": [ONE_LEARNER, ({ ids }) => groupOf(ids)],
  "groups.playSession": playOf(playInGroup),
  "live.content": [
    ONE_LEARNER,
    ({ ids: { learnerId }, played: { playSession } }) => {
      const { activity, language, settings, manifest } = playSession;
      const releases = manifest.map(({ checksum }) => checksum);
      return { learnerId, activity, language, settings, releases };
    },
  ],
  "live.letBack": byId(),
  "live.overrides": byId(),
  "live.playingNow": [CASELOAD, undefined, "owner"],
  "live.status": byId(),
  "live.stopForDistress": byId(),
  "live.ticket": [ANY_STAFF],
  "results.list": byId(),
  "results.playSession": byId(),
};
