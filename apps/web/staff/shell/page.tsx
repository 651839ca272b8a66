import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ComponentType } from "react";

type Translate = Awaited<ReturnType<typeof getTranslations<never>>>;

/** A route's `generateMetadata`. No title names a learner: the browser's history outlives a lock. */
export const pageTitle = (title: (t: Translate) => string) => async (): Promise<Metadata> => ({
  title: title(await getTranslations()),
});

/** A route's page: its screen, given the parameters of the address. */
export const pageOf =
  <Params extends object>(Screen: ComponentType<Params>) =>
  async ({ params }: { params: Promise<Params> }) => <Screen {...(await params)} />;
