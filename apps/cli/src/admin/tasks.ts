import {
  type AccountLink,
  addClinic,
  listAdmins,
  type Operator,
  type Recovery,
  recoverAdmin,
} from "@playpath/clinic";
import { setupInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { CommandError } from "../base/errors";

/** Gives the lines to print. */
export type Task = (operator: Operator, origin: string) => Promise<string[]>;

export interface ClinicFlags {
  name: string;
  adminName: string;
  adminEmail: string;
  timeZone: string;
}

const FLAG_OF = {
  clinicName: "--name",
  name: "--admin-name",
  email: "--admin-email",
  timeZone: "--time-zone",
};

const linkLines = ({ path, expiresAt }: AccountLink, origin: string) => [
  "",
  `  ${origin}${path}`,
  "",
  `It works once, until ${expiresAt.toUTCString()}, while Playpath is running.`,
];

export const list: Task = async (operator) => {
  const admins = await listAdmins(operator);
  if (admins.length === 0) return ["There is no clinic yet. Start Playpath and open its address."];
  return admins.map(({ email, name, clinic, deactivatedAt }) =>
    [email, name, clinic.name, ...(deactivatedAt ? ["deactivated"] : [])].join("\t"),
  );
};

export const recover =
  (recovery: Recovery): Task =>
  async (operator, origin) => {
    const { link, hasTotp, gainsPassword } = await recoverAdmin(operator, recovery);
    return [
      `${recovery.email} can choose a new password at this link:`,
      ...linkLines(link, origin),
      ...(gainsPassword
        ? ["They use single sign-on, and are allowed a password as well until an admin stops that."]
        : []),
      ...(hasTotp
        ? ["They will also need their authenticator app. If it is lost, add --clear-totp."]
        : []),
    ];
  };

export function add({ name, adminName, adminEmail, timeZone }: ClinicFlags): Task {
  const { data, error } = setupInput
    .omit({ password: true })
    .safeParse({ clinicName: name, name: adminName, email: adminEmail, timeZone });
  if (error) {
    const faults = error.issues.map(
      ({ path, message }) => `${FLAG_OF[path[0] as keyof typeof FLAG_OF]}: ${message}.`,
    );
    throw new CommandError(faults.join(" "));
  }
  return async (operator, origin) => [
    `Added ${isolate(data.clinicName)}. Give this invitation to its first admin, ${data.email}:`,
    ...linkLines(await addClinic(operator, data), origin),
  ];
}
