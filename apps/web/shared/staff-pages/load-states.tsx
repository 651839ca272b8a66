"use client";

import { Button, EmptyCard, LinkButton, Notice, Skeleton, useToast } from "@playpath/ui";
import type { UseQueryResult } from "@tanstack/react-query";
import { isTRPCClientError } from "@trpc/client";
import { Signpost } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AppRouter } from "@/server/router";
import { RouteRefusal } from "@/shared/api/files";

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

interface FailureNoticeProps {
  error: unknown;
  title?: string;
  action?: ReactNode;
  className?: string;
}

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
  children: (data: Data) => ReactNode;
}

/** A refresh that fails leaves the last answer showing, and with it any form that is half filled. */
export function Loaded<Data>({ query, skeleton = "h-64", children }: LoadedProps<Data>) {
  const t = useTranslations("common");
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <Skeleton label={t("loading")} className={skeleton} />;
  return (
    <FailureNotice
      error={query.error}
      title={t("loadFailed")}
      action={
        <Button size="small" onPress={() => query.refetch()}>
          {t("retry")}
        </Button>
      }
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
