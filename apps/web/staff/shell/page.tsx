import { ACTIVITY_KEYS, type ActivityKey } from "@playpath/game-core/schemas";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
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

/** As `pageOf`, for an address that must name an activity. */
export const activityPageOf = <Params extends { activity: ActivityKey }>(
  Screen: ComponentType<Params>,
) =>
  pageOf((params: Params) =>
    ACTIVITY_KEYS.includes(params.activity) ? <Screen {...params} /> : notFound(),
  );

/** What Next gives a page that reads its address for itself. */
export interface Address<Name extends string, Value = string> {
  params: Promise<Record<string, string>>;
  searchParams: Promise<Partial<Record<Name, Value>>>;
}
