import { redirect } from "next/navigation";
import { type Standing, standing } from "./standing";

const PAGE_FOR: Record<Standing, string> = {
  needs_setup: "/setup",
  signed_out: "/sign-in",
  locked: "/unlock",
  needs_code: "/sign-in/code",
  needs_enrolment: "/sign-in/authenticator",
  signed_in: "/",
};

/** Sends any other visitor to the page that is meant for them. */
export async function requireStanding(wanted: Standing): Promise<void> {
  const found = await standing();
  if (found !== wanted) redirect(PAGE_FOR[found]);
}
