import { LinkButton } from "@playpath/ui";
import { Download } from "lucide-react";
import type { ReactNode } from "react";

/** The browser shows the progress of the download, and its failure. */
export function DownloadLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <LinkButton href={href} download icon={Download}>
      {children}
    </LinkButton>
  );
}
