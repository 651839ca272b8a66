import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { pageAt, titleOf } from "@/club/pages";
import { CLUB_PATHS } from "@/club/paths";
import { ClubFrame } from "../club-frame";

interface Address {
  params: Promise<{ path?: string[] }>;
}

const pageOf = async ({ params }: Address) =>
  pageAt([CLUB_PATHS.menu, ...((await params).path ?? [])].join("/"));

export async function generateMetadata(address: Address): Promise<Metadata> {
  return { title: { absolute: titleOf(await pageOf(address)) } };
}

export default async function ClubLayout(props: Address & { children: ReactNode }) {
  if (!(await pageOf(props))) notFound();
  return <ClubFrame>{props.children}</ClubFrame>;
}
