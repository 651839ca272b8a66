import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";

type Translate = Awaited<ReturnType<typeof getTranslations<never>>>;

/** A route's `generateMetadata`. No title names a learner: the browser's history outlives a lock. */
export const pageTitle = (title: (t: Translate) => string) => async (): Promise<Metadata> => ({
  title: title(await getTranslations()),
});
