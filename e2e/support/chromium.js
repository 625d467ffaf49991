import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The headless shell comes first because it runs the tests in two thirds of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The browser named by CHROMIUM or found on PATH. Without one, Playwright uses its own. */
export const chromiumPath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  ).find(existsSync);
