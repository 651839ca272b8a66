"use client";

export { CrashScreen as default } from "@/club/screens";
