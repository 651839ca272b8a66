import { isolate } from "@playpath/game-core";
import { Button, Menu, MenuItem } from "@playpath/ui";
import { ChevronsUpDown, LogOut, UserRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { useProfile } from "@/shared/staff-pages/profile";
import { useSignOut } from "@/staff/account/sign-in/use-sign-out";

export function AccountMenu() {
  const t = useTranslations("shell");
  const { name, email, isAdmin, isClinician, clinic } = useProfile();
  const signOut = useSignOut();
  const role = t(`roles.${isClinician ? (isAdmin ? "both" : "clinician") : "admin"}`);
  return (
    <Menu
      trigger={
        <Button
          variant="plain"
          isPending={signOut.isPending}
          className="px-1! lg:-mx-1 lg:max-w-none"
        >
          <span className="sr-only">{t("account", { name: isolate(name) })}</span>
          <span aria-hidden className="flex min-w-0 flex-1 items-center gap-2">
            <span className="grid size-9 shrink-0 place-items-center rounded-full bg-night text-starlight">
              {[...name][0]?.toUpperCase()}
            </span>
            <span className="min-w-0 flex-1 text-start max-lg:hidden">
              <span className="block truncate text-ink text-sm">{name}</span>
              <span className="block truncate font-normal text-xs">{role}</span>
            </span>
            <ChevronsUpDown size={16} className="shrink-0 max-lg:hidden" />
          </span>
        </Button>
      }
      header={
        <div className="wrap-anywhere text-muted text-sm">
          <p className="font-semibold text-base text-ink">{name}</p>
          <p>{email}</p>
          <p>{clinic.name}</p>
        </div>
      }
    >
      <MenuItem icon={UserRound} href="/account">
        {t("yourAccount")}
      </MenuItem>
      <MenuItem icon={LogOut} onAction={() => signOut.mutate()}>
        {t("signOut")}
      </MenuItem>
    </Menu>
  );
}
