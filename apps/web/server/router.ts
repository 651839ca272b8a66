import { accountRouter, setupRouter, signInRouter } from "./routers/account";
import { adminRouters } from "./routers/admin";
import { clubRouter } from "./routers/club";
import { contentRouters } from "./routers/content";
import { learnerRouters } from "./routers/learners";
import { liveRouters } from "./routers/live";
import { outcomeRouters } from "./routers/outcomes";
import { playRouter } from "./routers/play";
import { programRouters } from "./routers/programs";
import { router } from "./trpc";

export const appRouter = router({
  setup: setupRouter,
  signIn: signInRouter,
  account: accountRouter,
  play: playRouter,
  club: clubRouter,
  ...adminRouters,
  ...contentRouters,
  ...learnerRouters,
  ...liveRouters,
  ...outcomeRouters,
  ...programRouters,
});

export type AppRouter = typeof appRouter;
