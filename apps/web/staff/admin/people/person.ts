import type { Outputs } from "@/shared/api/trpc";

export type Person = Outputs["people"]["list"]["people"][number];
export type MadeLink = Outputs["people"]["invite"];

/** What an admin can begin for one person, each in a dialog. */
export type Task = "edit" | "deactivate" | "handOver" | "resetTotp" | ProviderTask;
export type ProviderTask = "allowPassword" | "forbidPassword" | "unlink";

export const isPractising = ({ isClinician, status }: Person) => isClinician && status === "active";
