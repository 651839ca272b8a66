import { listPlaySessions, loadRoom, openGroup, settleRoom } from "@playpath/clinic";
import { DEFAULT_SET_SETTINGS, setTherapy } from "@playpath/game-core/set";
import { SET_ABILITIES, setLearner } from "@playpath/game-core/set/contract";
import { DEFAULT_WALK_SETTINGS, spaceWalking } from "@playpath/game-core/space-walking";
import { simulatedWalker } from "@playpath/game-core/space-walking/contract";
import { ANY_STAFF, byId, CASELOAD, ONE_LEARNER, playOf } from "../callers";

async function walkOnce({ world, owner, learner }) {
  const walking = await world.addActivity(owner, learner, spaceWalking, DEFAULT_WALK_SETTINGS);
  return (await walking.playAndUpload(simulatedWalker({ stepMs: 9_000 }))).playSession.id;
}
async function playSetOnce({ world, owner, learner }) {
  const set = await world.addActivity(owner, learner, setTherapy, DEFAULT_SET_SETTINGS);
  return (await set.playAndUpload(setLearner(() => SET_ABILITIES.fluent))).playSession.id;
}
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
  "concepts.playSession": byId(),
  "concepts.results": byId(),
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
  "set.playSession": playOf(playSetOnce),
  "set.results": byId(),
  "spaceWalking.playSession": playOf(walkOnce),
  "spaceWalking.results": byId(),
};
