"use client";

export { CrashScreen as default } from "@/features/shell/crash-screen";
