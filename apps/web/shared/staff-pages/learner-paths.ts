export const LEARNER_SECTIONS = [
  "goals",
  "results",
  "program",
  "link",
  "access",
  "history",
  "record",
] as const;
export type LearnerSection = (typeof LEARNER_SECTIONS)[number];

export const learnerPath = (learnerId: string, section?: LearnerSection) =>
  `/learners/${learnerId}${section ? `#${section}` : ""}`;

export const assignPath = (learnerId: string, activity: string) =>
  `${learnerPath(learnerId)}/assign/${activity}`;

export const assignmentPath = (learnerId: string, assignmentId: string) =>
  `${learnerPath(learnerId)}/assignments/${assignmentId}`;

export const accessPath = (learnerId: string) => `${learnerPath(learnerId)}/access`;

export const linkCardPath = (learnerId: string) => `${learnerPath(learnerId)}/card`;

/** In the fragment, which is not sent with every request that the page makes. */
export const linkCardsPath = (learnerIds: readonly string[]) =>
  `/learners/cards#${learnerIds.join()}`;

export const playSessionPath = (learnerId: string, playSessionId: string) =>
  `${learnerPath(learnerId)}/play-sessions/${playSessionId}`;

export const replayPath = (learnerId: string, playSessionId: string) =>
  `${playSessionPath(learnerId, playSessionId)}/replay`;

export const evidencePath = (learnerId: string) => `${learnerPath(learnerId)}/evidence`;

export const CALENDAR = "calendar";
export const calendarPath = (learnerId: string) => `${evidencePath(learnerId)}#${CALENDAR}`;

export const notesPath = (learnerId: string) => `${learnerPath(learnerId)}/notes`;

export const reportPath = (learnerId: string) => `${learnerPath(learnerId)}/report`;
