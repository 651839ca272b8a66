import type { Metadata } from "next";
import { club } from "@/messages/en/club";

export const titled = (pick: (messages: typeof club) => string): Metadata => ({
  title: pick(club),
});
