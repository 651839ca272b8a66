import { Notice, useToast } from "@playpath/ui";
import { isTRPCClientError } from "@trpc/client";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { AppRouter } from "@/server/router";
import { RouteRefusal } from "@/shared/api/send-file";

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
