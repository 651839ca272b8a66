"use client";

export { CrashScreen as default } from "@/club/frame/dead-ends";
