// Memory is kept within a budget by letting work that needs much of it take turns. A process has
// in hand one heavy step, such as a picture or a roster, and the list of one archive's contents.
import pLimit from "p-limit";

const openQueues = () => ({ steps: pLimit(1), archives: pLimit(1) });

// On the global object, because a bundler may give each route its own copy of this module.
const shared = globalThis as { playpathHeavyWork?: ReturnType<typeof openQueues> };
shared.playpathHeavyWork ??= openQueues();
const { steps, archives } = shared.playpathHeavyWork;

/** Never call it inside another step or a transaction, which the step ahead may be waiting for. */
export const asHeavyStep = <T>(work: () => Promise<T>) => steps(work);

/** For a board or pack. It takes a step for each file, so a photograph need not wait for them all. */
export const inArchiveTurn = <T>(work: () => Promise<T>) => archives(work);
