export type LearnerSection = "results" | "program" | "link" | "history";

export const learnerPath = (learnerId: string, section?: LearnerSection) =>
  `/learners/${learnerId}${section ? `#${section}` : ""}`;

export const assignPath = (learnerId: string) => `${learnerPath(learnerId)}/assign`;

export const assignmentPath = (learnerId: string, assignmentId: string) =>
  `${learnerPath(learnerId)}/assignments/${assignmentId}`;

export const linkCardPath = (learnerId: string) => `${learnerPath(learnerId)}/card`;

export const playSessionPath = (learnerId: string, playSessionId: string) =>
  `${learnerPath(learnerId)}/play-sessions/${playSessionId}`;
