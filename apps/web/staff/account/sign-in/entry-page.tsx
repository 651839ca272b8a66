import { MIN_PASSWORD_LENGTH } from "@playpath/clinic/inputs";
import { Button, Mark, Notice, PasswordField, Skeleton } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Building2 } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { signIn } from "next-auth/react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useEffect, useState } from "react";
import { pressTo } from "@/shared/forms/form";
import { useFailureToast } from "@/shared/staff-pages/load-states";
import { useSignOut } from "./sign-in";

interface EntryPageProps {
  title: string;
  lead: string;
  children: ReactNode;
}

/** The frame of the pages that come before the staff shell: set-up, sign-in and unlock. */
export function EntryPage({ title, lead, children }: EntryPageProps) {
  const t = useTranslations();
  // A form waits for its script, which would otherwise wipe whatever had been typed or filled in.
  const [ready, setReady] = useState(false);
  useEffect(() => setReady(true), []);

  return (
    <div className="flex min-h-dvh max-lg:flex-col">
      <header className="flex flex-col overflow-clip bg-night text-card lg:sticky lg:top-0 lg:h-dvh lg:w-5/12">
        <p className="flex items-center gap-3 p-4 font-bold text-xl tracking-tight lg:p-12">
          <Mark size={40} />
          {t("common.product")}
        </p>
        <p className="whitespace-pre-line px-12 font-semibold text-xl xl:text-[1.75rem] leading-snug tracking-tight max-lg:hidden">
          {t("signIn.promise")}
        </p>
        <SteppingStones className="min-h-0 w-full flex-1 max-lg:hidden" />
      </header>
      <main className="flex flex-1 justify-center px-4 py-8 sm:items-center">
        <div className="w-full max-w-sm">
          <h1 className="font-bold text-3xl tracking-tight">{title}</h1>
          <p className="mt-1 mb-6 text-muted">{lead}</p>
          {ready ? children : <Skeleton label={t("common.loading")} className="h-72" />}
        </div>
      </main>
    </div>
  );
}

/** The field that a password manager takes for the account's name. */
export const USERNAME = {
  name: "email",
  inputMode: "email",
  autoComplete: "username",
  isRequired: true,
} as const;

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

export function SignOutButton() {
  const t = useTranslations("shell");
  return (
    <Button variant="plain" {...pressTo(useSignOut(), undefined)}>
      {t("signOut")}
    </Button>
  );
}

/** The way out of a sign-in that cannot be finished. */
export function SignOutFooter({ children }: { children?: ReactNode }) {
  return (
    <div className="mt-8 flex items-center justify-between gap-2 border-t pt-4">
      <div className="min-w-0">{children}</div>
      <SignOutButton />
    </div>
  );
}

/** Centre and half-width of each stone, nearest first. */
const STONES = [
  [120, 372, 92],
  [250, 304, 70],
  [336, 246, 52],
  [290, 198, 39],
  [330, 160, 29],
  [376, 134, 20],
] as const;

const STARS = [
  [64, 96],
  [148, 52],
  [196, 136],
  [84, 204],
  [276, 64],
  [456, 188],
  [448, 36],
] as const;

/** A path of stones that leads to a light. */
function SteppingStones({ className }: { className: string }) {
  return (
    <svg
      viewBox="0 0 500 440"
      preserveAspectRatio="xMidYMax"
      aria-hidden="true"
      className={className}
    >
      {STARS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={1.5} className="fill-starlight/60" />
      ))}
      <circle cx={396} cy={84} r={52} className="fill-starlight/5" />
      <circle cx={396} cy={84} r={32} className="fill-starlight/10" />
      <circle cx={396} cy={84} r={15} className="fill-starlight" />
      {STONES.map(([x, y, radius]) => (
        <g key={y}>
          <ellipse
            cx={x}
            cy={y + radius / 7}
            rx={radius}
            ry={radius / 3}
            className="fill-primary-strong"
          />
          <ellipse cx={x} cy={y} rx={radius} ry={radius / 3} className="fill-primary" />
        </g>
      ))}
    </svg>
  );
}

/** Where a password is chosen. */
export function NewPasswordField(props: ComponentProps<typeof PasswordField>) {
  const t = useTranslations("account.password");
  const hint = t("hint", { length: MIN_PASSWORD_LENGTH });
  return <PasswordField hint={hint} autoComplete="new-password" isRequired {...props} />;
}

export function ProviderButton({ label, returnTo }: { label: string; returnTo: () => string }) {
  const leave = useMutation({
    mutationFn: () => signIn("oidc", { callbackUrl: returnTo() }),
    onError: useFailureToast(),
  });
  return (
    <Button
      icon={Building2}
      isPending={leave.isPending}
      onPress={() => leave.mutate()}
      className="mt-3 w-full"
    >
      {label}
    </Button>
  );
}

const CAUSES = new Map<string, "refused" | "stale" | "taken">([
  ["AccessDenied", "refused"],
  ["Stale", "stale"],
  ["Taken", "taken"],
]);

/** next-auth comes back from the provider with the cause in the address. */
export function ProviderFailure({ name }: { name: string }) {
  const t = useTranslations("signIn.provider");
  const error = useSearchParams().get("error");
  if (!error) return null;
  return (
    <Notice tone="danger" className="mb-4">
      {t(CAUSES.get(error) ?? "failed", { name })}
    </Notice>
  );
}
