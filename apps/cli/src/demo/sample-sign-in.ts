import { isRefusal, type Service, signIn, signOut } from "@playpath/clinic";

/** Null once a visitor to the demo has changed the account, which must not stop the next start. */
export async function signInAsSample(service: Service, email: string, password: string) {
  try {
    const staff = await signIn(service.visitor("demo"), { email, password });
    if (staff.isClinician) return staff;
    await signOut(staff);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return null;
}
