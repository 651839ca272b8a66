import { Button, Skeleton } from "@playpath/ui";
import type { UseQueryResult } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FailureNotice, failureCode } from "./failure";
import { NotFoundScreen } from "./not-found-screen";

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
