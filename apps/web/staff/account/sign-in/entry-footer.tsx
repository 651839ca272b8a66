import { Button } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSignOut } from "./use-sign-out";

export const LINK_STYLE = "rounded-sm font-semibold text-primary underline";

export function BackToSignIn() {
  const t = useTranslations("signIn");
  return (
    <p className="mt-8 border-t pt-6">
      <a href="/sign-in" className={LINK_STYLE}>
        {t("back")}
      </a>
    </p>
  );
}

/** The way out of a sign-in that cannot be finished. */
export function SignOutFooter({ children }: { children?: ReactNode }) {
  const t = useTranslations("shell");
  const signOut = useSignOut();
  return (
    <div className="mt-8 flex items-center justify-between gap-2 border-t pt-4">
      <div className="min-w-0">{children}</div>
      <Button variant="plain" isPending={signOut.isPending} onPress={() => signOut.mutate()}>
        {t("signOut")}
      </Button>
    </div>
  );
}
