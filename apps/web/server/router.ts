import { accountRouter } from "./routers/account";
import { backupsRouter } from "./routers/backups";
import { caseloadRouter } from "./routers/caseload";
import { clubRouter } from "./routers/club";
import { conceptsRouter } from "./routers/concepts";
import { contentRouter } from "./routers/content";
import { evidenceRouter } from "./routers/evidence";
import { exportsRouter } from "./routers/exports";
import { goalsRouter } from "./routers/goals";
import { groupsRouter } from "./routers/groups";
import { historyRouter } from "./routers/history";
import { learnersRouter } from "./routers/learners";
import { linksRouter } from "./routers/links";
import { liveRouter } from "./routers/live";
import { notesRouter } from "./routers/notes";
import { ownContentRouter } from "./routers/own-content";
import { peopleRouter } from "./routers/people";
import { pilotsRouter } from "./routers/pilots";
import { playRouter } from "./routers/play";
import { privacyRouter } from "./routers/privacy";
import { programsRouter } from "./routers/programs";
import { releasesRouter } from "./routers/releases";
import { reportsRouter } from "./routers/reports";
import { reviewsRouter } from "./routers/reviews";
import { setRouter } from "./routers/set";
import { setupRouter } from "./routers/setup";
import { signInRouter } from "./routers/sign-in";
import { spaceWalkingRouter } from "./routers/space-walking";
import { studioRouter } from "./routers/studio";
import { templatesRouter } from "./routers/templates";
import { todayRouter } from "./routers/today";
import { router } from "./trpc";

export const appRouter = router({
  caseload: caseloadRouter,
  account: accountRouter,
  backups: backupsRouter,
  club: clubRouter,
  concepts: conceptsRouter,
  content: contentRouter,
  exports: exportsRouter,
  evidence: evidenceRouter,
  goals: goalsRouter,
  groups: groupsRouter,
  history: historyRouter,
  learners: learnersRouter,
  links: linksRouter,
  live: liveRouter,
  notes: notesRouter,
  people: peopleRouter,
  ownContent: ownContentRouter,
  play: playRouter,
  privacy: privacyRouter,
  programs: programsRouter,
  reports: reportsRouter,
  pilots: pilotsRouter,
  releases: releasesRouter,
  reviews: reviewsRouter,
  set: setRouter,
  setup: setupRouter,
  signIn: signInRouter,
  spaceWalking: spaceWalkingRouter,
  studio: studioRouter,
  templates: templatesRouter,
  today: todayRouter,
});

export type AppRouter = typeof appRouter;
