"use client";

export { CrashScreen as default } from "@/staff/shell/crash-screen";
