import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps } from "react";

/** A link to one record. A page may list hundreds, so none is fetched before it is followed. */
export const RecordLink = ({ className, ...link }: ComponentProps<typeof Link>) => (
  <Link {...link} prefetch={false} className={clsx("rounded-sm", className)} />
);
