// The status that each caller gets. Any caller left out gets 401. The owner goes last.
export const ONE_LEARNER = { colleague: 404, otherClinic: 404, admin: 403, owner: 200 };
export const CASELOAD = { colleague: 200, otherClinic: 200, admin: 403, owner: 200 };
export const ANY_STAFF = { ...CASELOAD, admin: 200 };
export const ADMINS = { colleague: 403, otherClinic: 403, owner: 403, admin: 200 };
export const DEVICES = { otherDevice: 200, revokedDevice: 403, ownDevice: 200 };
export const PLAYERS = { player: 200 };
export const everyone = (status) => ({ otherwise: status });

export const byId = (extra) => [ONE_LEARNER, ({ ids }) => ({ ...ids, ...extra })];

/** For a procedure that reads one activity's play session, which `play` adds to the record. */
export const playOf = (play) => [
  ONE_LEARNER,
  async (scene) => ({ playSessionId: await play(scene) }),
];
