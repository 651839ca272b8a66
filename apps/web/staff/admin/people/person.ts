import type { Outputs } from "@/shared/api/trpc";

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
