import { notFound } from "next/navigation";

/** With two root layouts, an unknown address has no layout unless a route claims it. */
export default function UnknownPage() {
  notFound();
}
