"use client";

import { EmptyCard, LinkButton, Notice, Skeleton, useToast } from "@playpath/ui";
import type { UseQueryResult } from "@tanstack/react-query";
import { isTRPCClientError } from "@trpc/client";
import { Signpost } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import type { AppRouter } from "@/server/router";
import { RouteRefusal } from "@/shared/api/files";

/** The options of a list that is fetched a page at a time. */
export const PAGED = {
  getNextPageParam: <Cursor,>(page: { nextCursor: Cursor }) => page.nextCursor,
};

export const failureCode = (error: unknown) =>
  isTRPCClientError<AppRouter>(error) ? error.data?.code : undefined;

/** The server words its own refusals. Any other failure is the network's, in the browser's jargon. */
function useFailureMessage() {
  const t = useTranslations("common");
  return (error: unknown) =>
    error instanceof RouteRefusal || (error instanceof Error && failureCode(error))
      ? error.message
      : t("unreachable");
}

/** An `onError` for an action that has no form in which to show its failure. */
export function useFailureToast() {
  const toast = useToast();
  const messageOf = useFailureMessage();
  return (error: unknown) => toast({ tone: "danger", message: messageOf(error) });
}

type FailureNoticeProps = { error: unknown } & Omit<
  ComponentProps<typeof Notice>,
  "tone" | "children"
>;

export function FailureNotice({ error, ...props }: FailureNoticeProps) {
  const messageOf = useFailureMessage();
  if (!error) return null;
  return (
    <Notice tone="danger" {...props}>
      {messageOf(error)}
    </Notice>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data, unknown>;
  /** Sizes the placeholder like what it stands for. */
  skeleton?: string;
  /** Stands in for a list that has nothing in it. */
  empty?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A refresh that fails leaves the last answer showing, and with it any form that is half filled. */
export function Loaded<Data>({ query, skeleton = "h-64", empty, children }: LoadedProps<Data>) {
  const t = useTranslations("common");
  if (empty && Array.isArray(query.data) && query.data.length === 0) return empty;
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Skeleton label={t("loading")} className={skeleton} />;
  return (
    <FailureNotice
      error={query.error}
      title={t("loadFailed")}
      button={{ label: t("retry"), onPress: () => query.refetch() }}
    />
  );
}

/** Whether the address names nothing. A mistyped id and another's record look the same. */
export const isNotFound = (error: unknown) =>
  failureCode(error) === "NOT_FOUND" || failureCode(error) === "BAD_REQUEST";

/** A whole page, for what its address names. */
export function LoadedPage<Data>(props: LoadedProps<Data>) {
  return isNotFound(props.query.error) ? <NotFoundScreen /> : <Loaded {...props} />;
}

export function NotFoundScreen() {
  const t = useTranslations("shell.notFound");
  return (
    <EmptyCard
      icon={Signpost}
      headingLevel={1}
      title={t("title")}
      action={
        <LinkButton href="/" variant="primary">
          {t("home")}
        </LinkButton>
      }
    >
      {t("body")}
    </EmptyCard>
  );
}
