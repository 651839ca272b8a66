import { Refusal } from "../base/refusal";
import type { StaffActor } from "./actor";

export function requireAdmin(actor: StaffActor): void {
  if (!actor.isAdmin) throw new Refusal("forbidden", "Only an admin can do this.");
}
