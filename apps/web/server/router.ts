import { accountRouter, setupRouter, signInRouter } from "./routers/account";
import { backupsRouter, peopleRouter, privacyRouter } from "./routers/admin";
import { clubRouter } from "./routers/club";
import { contentRouter, releasesRouter, reviewsRouter, studioRouter } from "./routers/content";
import { caseloadRouter, learnersRouter, linksRouter, ownContentRouter } from "./routers/learners";
import { groupsRouter, liveRouter } from "./routers/live";
import {
  evidenceRouter,
  exportsRouter,
  goalsRouter,
  historyRouter,
  notesRouter,
  reportsRouter,
  resultsRouter,
  todayRouter,
} from "./routers/outcomes";
import { playRouter } from "./routers/play";
import { pilotsRouter, programsRouter, templatesRouter } from "./routers/programs";
import { router } from "./trpc";

export const appRouter = router({
  caseload: caseloadRouter,
  account: accountRouter,
  backups: backupsRouter,
  club: clubRouter,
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
  results: resultsRouter,
  reviews: reviewsRouter,
  setup: setupRouter,
  signIn: signInRouter,
  studio: studioRouter,
  templates: templatesRouter,
  today: todayRouter,
});

export type AppRouter = typeof appRouter;
