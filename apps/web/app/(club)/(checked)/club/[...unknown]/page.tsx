import { notFound } from "next/navigation";

/** Without this, a mistyped address would send a player to the staff's sign-in. */
export default function UnknownPage() {
  notFound();
}
