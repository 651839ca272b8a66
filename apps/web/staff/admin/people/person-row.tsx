import { isolate } from "@playpath/game-core";
import { ActionsMenu, Badge, MenuItem, Notice } from "@playpath/ui";
import {
  KeyRound,
  Mail,
  Pencil,
  RectangleEllipsis,
  ShieldCheck,
  ShieldOff,
  Unlink,
  UserCheck,
  UserX,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/form";

export type Person = Outputs["people"]["list"]["people"][number];
export type MadeLink = Outputs["people"]["invite"];

/** What an admin can begin for one person, each in a dialog. */
export type Task = "edit" | "deactivate" | "handOver" | SignInTask;
/** Those that change how someone signs in. */
export type SignInTask = "allowPassword" | "forbidPassword" | "unlink" | "resetTotp";

export interface PersonDialogProps {
  person: Person;
  people: Person[];
  onClose: () => void;
}

export const isPractising = ({ isClinician, status }: Person) => isClinician && status === "active";

interface PersonRowProps {
  person: Person;
  hasProvider: boolean;
  onTask: (task: Task) => void;
  onLink: (link: MadeLink) => void;
}

export function PersonRow(props: PersonRowProps) {
  const t = useTranslations();
  const { person, onTask } = props;
  const { name, status, isAdmin, isClinician, soleCare } = person;
  const list = person.disciplines.map((one) => t(`reviews.disciplines.${one}`)).join(", ");
  const look = status === "active" ? "bg-night text-starlight" : "bg-sunken text-muted";
  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-4 gap-y-1 border-t px-4 py-3 sm:px-6 md:grid-cols-[auto_1fr_1fr_auto]">
      <span
        aria-hidden
        className={`grid size-10 place-items-center rounded-full font-semibold ${look}`}
      >
        {[...name][0]?.toUpperCase()}
      </span>
      <div className="wrap-anywhere min-w-0">
        <p className="flex flex-wrap items-center gap-x-2">
          <bdi className="font-semibold">{name}</bdi>
          {person.isYou && <Badge tone="primary">{t("people.you")}</Badge>}
          {status === "invited" && <Badge tone="info">{t("people.status.invited")}</Badge>}
          {status === "lapsed" && <Badge tone="attention">{t("people.status.lapsed")}</Badge>}
          {person.usesProvider && (
            <Badge>
              {t(person.passwordAllowed ? "people.providerAndPassword" : "people.provider")}
            </Badge>
          )}
          {person.hasTotp && (
            <Badge tone="success" icon={ShieldCheck}>
              {t("people.totp")}
            </Badge>
          )}
        </p>
        <p className="text-muted text-sm">{person.email}</p>
      </div>
      <div className="min-w-0 max-md:col-span-2 max-md:col-start-2 max-md:row-start-2 max-md:text-sm">
        <p>
          {t(`shell.roles.${isClinician ? (isAdmin ? "both" : "clinician") : "admin"}`)}
          {isPractising(person) && (
            <span className="text-muted">
              {" "}
              · {t("people.caseload", { count: person.caseload })}
            </span>
          )}
        </p>
        {list && <p className="text-muted text-sm">{t("people.signsOff", { list })}</p>}
      </div>
      <Actions {...props} />
      {!isPractising(person) && soleCare > 0 && (
        <Notice
          tone="attention"
          title={t("people.waiting", { count: soleCare })}
          button={{ label: t("people.actions.handOver"), onPress: () => onTask("handOver") }}
          className="col-span-full mt-2"
        />
      )}
    </li>
  );
}

function Actions({ person, hasProvider, onTask, onLink }: PersonRowProps) {
  const t = useTranslations("people");
  const { people } = useTRPC();
  const { id: staffId, name, status, isYou, usesProvider, passwordAllowed } = person;
  const sendLink = useAction(people.sendLink, { onSuccess: onLink });
  const reactivate = useAction(people.reactivate, {
    done: t("reactivated", { name: isolate(name) }),
  });
  const joined = status === "active";
  const isColleague = !isYou && status !== "deactivated";
  const passwordTask = passwordAllowed ? "forbidPassword" : "allowPassword";
  // An admin whom the provider cannot confirm has no other way to a first password.
  const offersLink = usesProvider ? passwordAllowed && status !== "deactivated" : isColleague;
  const isPending = sendLink.isPending || reactivate.isPending;

  return (
    <ActionsMenu label={t("actions.menu", { name: isolate(name) })} isPending={isPending}>
      <MenuItem icon={Pencil} onAction={() => onTask("edit")}>
        {t("actions.edit")}
      </MenuItem>
      {offersLink && (
        <MenuItem icon={joined ? KeyRound : Mail} onAction={() => sendLink.mutate({ staffId })}>
          {t(joined ? "actions.reset" : "actions.invitation")}
        </MenuItem>
      )}
      {hasProvider && status !== "deactivated" && (
        <MenuItem icon={RectangleEllipsis} onAction={() => onTask(passwordTask)}>
          {t(`actions.${passwordTask}`)}
        </MenuItem>
      )}
      {usesProvider && (isColleague || passwordAllowed) && (
        <MenuItem icon={Unlink} onAction={() => onTask("unlink")}>
          {t("actions.unlink")}
        </MenuItem>
      )}
      {isColleague && person.hasTotp && (
        <MenuItem icon={ShieldOff} onAction={() => onTask("resetTotp")}>
          {t("actions.resetTotp")}
        </MenuItem>
      )}
      {isColleague && (
        <MenuItem icon={UserX} danger onAction={() => onTask("deactivate")}>
          {t("actions.deactivate")}
        </MenuItem>
      )}
      {status === "deactivated" && (
        <MenuItem icon={UserCheck} onAction={() => reactivate.mutate({ staffId })}>
          {t("actions.reactivate")}
        </MenuItem>
      )}
    </ActionsMenu>
  );
}
